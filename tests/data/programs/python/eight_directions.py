# Maze problem, 8 directions (N, NE, E, SE, S, SW, W, NW)
maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 1, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 0, 0, 1, 1, 0, 1, 1],
    [1, 0, 0, 0, 0, 1, 0, 0, 1, 1],
    [1, 0, 1, 0, 1, 0, 0, 1, 1, 1],
    [1, 0, 1, 0, 0, 0, 0, 1, 1, 1],
    [1, 0, 1, 0, 0, 1, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
]
EXIT_ROW, EXIT_COL = 6, 8
offsets = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
mark = [[0] * 10 for _ in range(8)]

stack = [{"row": 1, "col": 1, "dir": 0}]
mark[1][1] = 1
found = False
while stack and not found:
    top = stack[-1]
    if top["dir"] == 8:
        stack.pop()
        continue
    vert, horiz = offsets[top["dir"]]
    top["dir"] += 1
    g, h = top["row"] + vert, top["col"] + horiz
    if not maze[g][h] and not mark[g][h]:
        mark[g][h] = 1
        stack.append({"row": g, "col": h, "dir": 0})
        found = g == EXIT_ROW and h == EXIT_COL

if found:
    print("The path is:")
    print("row col")
    for item in stack:
        print("{row:3} {col:3}".format(**item))
else:
    print("The maze has no path")
