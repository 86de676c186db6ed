maze = [list(x) for x in ["#######", "#S  # #", "# # # #", "#   #E#", "#######"]]
def go(r, c):
    if maze[r][c] == "E":
        return True
    maze[r][c] = "o"
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if maze[r + dr][c + dc] in " E" and go(r + dr, c + dc):
            return True
    for dr, dc in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
        if 0 < r + dr < 4 and 0 < c + dc < 6 and maze[r + dr][c + dc] != "o" and go(r + dr, c + dc):
            return True
    return False
print(go(1, 1))
