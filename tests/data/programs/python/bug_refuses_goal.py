text = """###########
          #S # ###  #
          #     # # #
          #  # #   ##
          #  #   #  #
          #####  #E##
          ###########"""
maze = [list(line.strip()) for line in text.splitlines()]

for i in range(len(maze)):
    for j in range(len(maze[i])):
        if maze[i][j] == "S":
            start = (i, j)

def solve(i, j):
    if maze[i][j] == "E":
        return True
    maze[i][j] = "."
    for a, b in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
        if maze[a][b] == " " and solve(a, b):
            return True
    maze[i][j] = "x"
    return False

if solve(start[0], start[1]):
    print("solved")
else:
    print("there is no way out")
for row in maze:
    print("".join(row))
