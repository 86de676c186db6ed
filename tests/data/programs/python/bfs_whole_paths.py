import queue

maze = [
    ["#", "#", "O", "#", "#", "#", "#", "#"],
    ["#", " ", " ", " ", " ", " ", " ", "#"],
    ["#", " ", " ", "#", " ", "#", " ", "#"],
    ["#", " ", "#", "#", "#", " ", "#", "#"],
    ["#", " ", " ", " ", "#", " ", "#", "#"],
    ["#", " ", "#", " ", " ", " ", " ", "#"],
    ["#", " ", " ", "#", " ", "#", " ", "#"],
    ["#", "#", " ", " ", "#", " ", " ", "#"],
    ["#", "#", "#", "#", "#", "X", "#", "#"]
]

def print_maze(maze, path=[]):
    for i, row in enumerate(maze):
        for j, value in enumerate(row):
            print("+" if (i, j) in path else value, end=" ")
        print()

def find_start(maze, start):
    for i in range(len(maze)):
        if start in maze[i]:
            return i, maze[i].index(start)

def around(maze, row, col):
    out = []
    if row > 0:  # UP
        out.append((row - 1, col))
    if row + 1 < len(maze):  # DOWN
        out.append((row + 1, col))
    if col > 0:  # LEFT
        out.append((row, col - 1))
    if col + 1 < len(maze[0]):  # RIGHT
        out.append((row, col + 1))
    return out

def shortest(maze):
    first = find_start(maze, "O")
    q = queue.Queue()
    q.put((first, [first]))
    visited = {first}
    while not q.empty():
        (row, col), path = q.get()
        if maze[row][col] == "X":
            return path
        for spot in around(maze, row, col):
            if spot in visited:
                continue
            r, c = spot
            if maze[r][c] == "#":
                continue
            q.put((spot, path + [spot]))
            visited.add(spot)

print_maze(maze)
best = shortest(maze)
print("length", len(best))
print_maze(maze, best)
