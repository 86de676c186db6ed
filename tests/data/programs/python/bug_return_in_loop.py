MAZE = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 1, 0, 1, 1],
    [1, 1, 1, 1, 0, 0, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 1, 1, 1],
    [1, 1, 1, 0, 0, 0, 1, 1, 1],
    [1, 1, 0, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1]
]

def neighbours(pos):
    r, c = pos
    return [p for p in [(r+1, c), (r, c+1), (r-1, c), (r, c-1)] if MAZE[p[0]][p[1]] == 0]

def find_path(pos, goal, path):
    path = path + [pos]
    if pos == goal:
        return path
    for n in neighbours(pos):
        if n not in path:
            return find_path(n, goal, path)
    return None

print("Path:", find_path((1, 1), (6, 7), []))
