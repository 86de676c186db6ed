import random

random.seed(42)
W, H = 11, 9
maze = [["#"] * W for _ in range(H)]


def carve(y, x):
    maze[y][x] = " "
    ways = [(0, 2), (2, 0), (0, -2), (-2, 0)]
    random.shuffle(ways)
    for dy, dx in ways:
        if 0 < y + dy < H and 0 < x + dx < W and maze[y + dy][x + dx] == "#":
            maze[y + dy // 2][x + dx // 2] = " "
            carve(y + dy, x + dx)


def solve(y, x):
    if maze[y][x] != " ":
        return False
    maze[y][x] = "o"
    if (y, x) == (H - 2, W - 2):
        return True
    if solve(y, x + 1) or solve(y + 1, x) or solve(y, x - 1) or solve(y - 1, x):
        return True
    maze[y][x] = "x"
    return False


def display(title):
    print(title)
    for row in maze:
        print("".join(row))


carve(1, 1)
display("Generated:")
solve(1, 1)
display("Solved:")
