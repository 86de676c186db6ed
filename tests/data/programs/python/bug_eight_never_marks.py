maze = [[1,1,1,1,1,1],[1,0,1,0,0,1],[1,1,0,1,0,1],[1,0,1,1,0,1],[1,1,1,1,1,1]]
steps = [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]
def find(r, c):
    if (r, c) == (3, 4):
        return True
    for dr, dc in steps:
        if maze[r+dr][c+dc] == 0 and find(r+dr, c+dc):
            return True
    return False
print(find(1, 1))
