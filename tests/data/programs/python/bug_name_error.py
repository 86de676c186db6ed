maze = [
    [1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 1, 0, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 0, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1]
]
start = (1, 1)
end = (6, 5)
stack = [start]
maze[1][1] = 2

while stack:
    x, y = stack[-1]
    if (x, y) == end:
        print("path:", stack)
        break
    if maze[x + 1][y] == 0:
        x += 1
    elif maze[x][y + 1] == 0:
        y += 1
    elif maze[x - 1][y] == 0:
        x -= 1
    elif maze[x][y - 1] == 0:
        y -= 1
    else:
        maze[x][y] = 3
        stak.pop()
        continue
    maze[x][y] = 2
    stack.append((x, y))
