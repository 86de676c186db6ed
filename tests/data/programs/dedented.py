import textwrap
TEXT = textwrap.dedent("""
    #######
    #...#.#
    #.#...#
    #.###.#
    #...#.#
    #######""").lstrip()
maze = [list(l.rstrip()) for l in TEXT.splitlines()]
def go(r, c):
    if (r, c) == (1, 5): return True
    if maze[r][c] != '.': return False
    maze[r][c] = 'x'
    return go(r - 1, c) or go(r, c + 1)
go(4, 1)
