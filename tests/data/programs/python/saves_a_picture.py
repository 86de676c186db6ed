import sys

COLOURS = {0: "white", 1: "black", 2: "lightblue", 3: "red"}
maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 1, 1, 0, 1, 1],
    [1, 1, 1, 1, 0, 0, 1, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 1, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
]


def save_picture(filename, scale=20):
    from PIL import Image, ImageDraw
    image = Image.new("RGB", (len(maze[0]) * scale, len(maze) * scale))
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(maze):
        for x, value in enumerate(row):
            pen.rectangle([x * scale, y * scale, (x + 1) * scale, (y + 1) * scale], COLOURS[value])
    image.save(filename)


def solve(start, end):
    paths = [[start]]
    maze[start[0]][start[1]] = 2
    for path in paths:          # the list grows while we loop over it
        y, x = path[-1]
        if (y, x) == end:
            return path
        for j, i in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
            if maze[j][i] == 0:
                maze[j][i] = 2
                paths.append(path + [(j, i)])
    return []


route = solve(start=(7, 1), end=(1, 7))
for y, x in route:
    maze[y][x] = 3
print(len(route), "squares")
if len(sys.argv) > 1:
    save_picture(sys.argv[1])
