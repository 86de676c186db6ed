maze = ["#########", "#S  #   #", "# # # # #", "# #   # #", "# ##### #", "#   #  E#", "#########"]
def steps(start, end):
    front, back, seen, n = {start}, {end}, {start, end}, 0
    while front and back:
        if len(front) > len(back):
            front, back = back, front
        n += 1
        ring = set()
        for r, c in front:
            for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if p in back:
                    return n
                if maze[p[0]][p[1]] != "#" and p not in seen:
                    seen.add(p)
                    ring.add(p)
        front = ring
    return -1
print(steps((1, 1), (5, 7)))
