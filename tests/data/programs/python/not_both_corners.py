maze = [list(line) for line in """\
########
#  #   #
#   #  #
##  #  #
#  #   #
########""".split("\n")]
goal = (4, 6)
seen = set()

def can_go(r, c, dr, dc):
    if maze[r + dr][c + dc] == "#":
        return False
    if dr != 0 and dc != 0:
        return not (maze[r + dr][c] == "#" and maze[r][c + dc] == "#")
    return True

def search(r, c):
    if (r, c) == goal:
        return True
    seen.add((r, c))
    for dr, dc in [(1, 1), (1, 0), (0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0), (-1, -1)]:
        if can_go(r, c, dr, dc) and (r + dr, c + dc) not in seen and search(r + dr, c + dc):
            return True
    return False

print("yes" if search(1, 1) else "no")
