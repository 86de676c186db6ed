maze = [['S', 'x', 'o', 'o', 'o', 'o', 'o', 'o'],
        ['o', 'x', 'o', 'o', 'x', 'o', 'x', 'o'],
        ['o', 'o', 'o', 'o', 'x', 'o', 'o', 'o'],
        ['o', 'o', 'x', 'o', 'o', 'x', 'x', 'G'],
        ['x', 'o', 'o', 'o', 'x', 'o', 'x', 'o'],
        ['x', 'x', 'o', 'x', 'x', 'x', 'x', 'x']]

def whats_at(row, col):
    if row < 0 or col < 0:      # python would wrap around!!
        return 'x'
    try:
        return maze[row][col]
    except IndexError:
        return 'x'

def step(row, col, depth=0):
    thing = whats_at(row, col)
    if thing == 'G':
        print("Made it after", depth, "steps")
        return True
    if thing not in ('o', 'S'):
        return False
    maze[row][col] = '+'
    for r, c in [(row+1, col), (row, col+1), (row-1, col), (row, col-1)]:
        if step(r, c, depth + 1):
            return True
    maze[row][col] = '-'
    return False

step(0, 0)
for line in maze:
    print(' '.join(line))
