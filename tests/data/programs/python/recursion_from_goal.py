# Trick from the lecture: begin at the exit, then the prints come out in the right order
maze = [[1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 1, 0, 0, 1],
        [1, 0, 0, 1, 0, 0, 0, 1],
        [1, 0, 1, 1, 1, 0, 0, 1],
        [1, 0, 1, 0, 0, 0, 0, 1],
        [1, 0, 0, 0, 1, 0, 0, 1],
        [1, 1, 1, 1, 1, 1, 1, 1]]
entrance = (1, 1)
way_out = (5, 6)
crumbs = {}

def back(p):
    row, col = p
    if maze[row][col] or p in crumbs:
        return False
    crumbs[p] = True
    if p == entrance or back((row, col - 1)) or back((row - 1, col)) \
            or back((row, col + 1)) or back((row + 1, col)):
        print(p)
        return True
    return False

if not back(way_out):
    print("no route")
