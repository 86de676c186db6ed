maze = ["#######", "#S    #", "# ### #", "# #E# #", "# # # #", "#     #", "#     #", "#######"]
D = [(0, 1), (1, 0), (0, -1), (-1, 0)]
r, c, d = 1, 1, 1
states = set()
while maze[r][c] != "E":
    if (r, c, d) in states:
        print("going in circles")
        break
    states.add((r, c, d))
    for turn in (1, 0, 3, 2):
        nd = (d + turn) % 4
        if maze[r + D[nd][0]][c + D[nd][1]] != "#":
            d = nd
            r, c = r + D[d][0], c + D[d][1]
            break
else:
    print("out")
