maze = [
    list("#########"),
    list("#S##    #"),
    list("# #  #  #"),
    list("#     # #"),
    list("#  # #  #"),
    list("### ## E#"),
    list("#########")
]

def solve(r, c):
    if maze[r][c] == "E":
        return True
    if maze[r][c] == "#" or maze[r][c] == "*":
        return False
    maze[r][c] == "*"
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if solve(r + dr, c + dc):
            return True
    return False

for row in maze:
    print("".join(row))
print(solve(1, 1))
