import random
W, H = 11, 11
maze = [[1] * W for _ in range(H)]
def carve(x, y):
    maze[y][x] = 0
    ways = [(2, 0), (-2, 0), (0, 2), (0, -2)]
    random.shuffle(ways)
    for dx, dy in ways:
        nx, ny = x + dx, y + dy
        if 0 < nx < W and 0 < ny < H and maze[ny][nx] == 1:
            maze[y + dy // 2][x + dx // 2] = 0
            carve(nx, ny)
carve(1, 1)
maze[0][1] = 0
maze[H - 1][W - 2] = 0
