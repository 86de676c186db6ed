maze = [[1, 1, 1, 1, 1, 1, 1],
        [1, 0, 1, 0, 0, 0, 1],
        [1, 0, 0, 1, 0, 0, 1],
        [1, 0, 1, 0, 0, 0, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 1, 1, 1, 1, 1, 1]]

def explore(row, col, path):
    if maze[row][col] != 0:
        return None
    maze[row][col] = 2
    path = path.append((row, col))
    if (row, col) == (4, 5):
        return path
    return (explore(row + 1, col, path) or explore(row, col + 1, path)
            or explore(row - 1, col, path) or explore(row, col - 1, path))

print(explore(1, 1, []))
