maze = [[0, 0, 1, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 1, 0],
        [0, 1, 0, 1, 1, 0, 0, 0],
        [0, 0, 0, 1, 0, 0, 1, 0],
        [1, 0, 0, 0, 0, 0, 1, 0]]
WIDTH = 8
HEIGHT = 5

stack = [(0, 0)]
visited = set()
while stack:
    x, y = stack.pop()
    if (x, y) == (WIDTH - 1, HEIGHT - 1):
        print("Reached the exit")
        break
    visited.add((x, y))
    for nx, ny in [(x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)]:
        if 0 <= nx < WIDTH and 0 <= ny < HEIGHT:
            if maze[nx][ny] == 0 and (nx, ny) not in visited:
                stack.append((nx, ny))
