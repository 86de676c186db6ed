import queue
def createMaze():
    maze = []
    maze.append(["#", "#", "#", "#", "#"])
    maze.append(["#", "O", " ", " ", "#"])
    maze.append(["#", " ", "#", " ", "#"])
    maze.append(["#", " ", " ", " ", "#"])
    maze.append(["#", "#", "#", "X", "#"])
    return maze
def find_start(maze, symbol):
    for i, row in enumerate(maze):
        for j, value in enumerate(row):
            if value == symbol:
                return i, j
    return None
def find_path(maze):
    first = find_start(maze, "O")
    q = queue.Queue()
    q.put((first, [first]))
    visited = set()
    while not q.empty():
        pos, path = q.get()
        row, col = pos
        if maze[row][col] == "X":
            return path
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if (r, c) in visited or maze[r][c] == "#":
                continue
            q.put(((r, c), path + [(r, c)]))
            visited.add((r, c))
print(find_path(createMaze()))
