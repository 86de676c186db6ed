maze = [
    [1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 1, 0, 1],
    [1, 0, 1, 0, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1]
]

def printMaze():
    for r in maze:
        print(r)

def findExit(r, c):
    if r < 0 or c < 0 or r >= len(maze) or c >= len(maze[0]):
        return False
    if maze[r][c] == 2:     # been here
        return False
    maze[r][c] = 2
    if r == 5 and c == 6:
        return True
    return findExit(r, c+1) or findExit(r+1, c) or findExit(r, c-1) or findExit(r-1, c)

printMaze()
print(findExit(1, 1))
printMaze()
