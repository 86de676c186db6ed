maze = [[1]*7, [1,0,0,0,0,0,1], [1,0,0,0,0,0,1], [1,0,0,0,0,0,1], [1,0,0,0,0,0,1], [1,0,0,0,0,0,1], [1]*7]
def follow(x, y, goal):
    dx, dy = 0, 1
    path = [(x, y)]
    for _ in range(60):
        if (x, y) == goal:
            return path
        if maze[x - dy][y + dx] == 0:
            dx, dy = -dy, dx
        elif maze[x + dx][y + dy] == 1:
            dx, dy = dy, -dx
            continue
        x, y = x + dx, y + dy
        path.append((x, y))
print(follow(1, 1, (3, 3)))
