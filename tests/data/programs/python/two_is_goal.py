grid = [[0, 0, 0, 0, 0, 0, 1],
        [0, 0, 1, 1, 0, 0, 0],
        [0, 0, 0, 0, 0, 1, 1],
        [0, 0, 1, 0, 1, 0, 1],
        [0, 1, 1, 1, 0, 2, 1],
        [0, 0, 0, 0, 0, 1, 0]]

def explore(x, y):
    if grid[x][y] == 2:
        print('found it at %d,%d' % (x, y))
        return True
    elif grid[x][y] == 1:
        print('bumped a wall at %d,%d' % (x, y))
        return False
    elif grid[x][y] == 3:
        print('been at %d,%d before' % (x, y))
        return False

    print('now at %d,%d' % (x, y))
    grid[x][y] = 3

    last_x, last_y = len(grid) - 1, len(grid[0]) - 1
    done = x != last_x and explore(x + 1, y)
    done = done or (y != 0 and explore(x, y - 1))
    done = done or (x != 0 and explore(x - 1, y))
    return done or (y != last_y and explore(x, y + 1))

explore(0, 0)
