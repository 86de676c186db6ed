maze = [["S", ".", "#", ".", ".", "#", "."],
        [".", "#", "#", "#", "#", "#", "."],
        [".", ".", "#", ".", "#", "#", "."],
        ["#", ".", "#", ".", ".", "#", "."],
        [".", ".", ".", "#", "#", "E", "."]]
path = []

def search(r, c):
    try:
        here = maze[r][c]
    except IndexError:
        return False      # fell off the maze
    if here == "#" or here == "v":
        return False
    path.append((r, c))
    if here == "E":
        return True
    maze[r][c] = "v"
    if search(r, c - 1) or search(r + 1, c) or search(r, c + 1) or search(r - 1, c):
        return True
    path.pop()
    return False

search(0, 0)
print(path)
