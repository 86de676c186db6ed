LEVEL = """
############
###.#...#$##
###....#...#
#..#.#...#.#
##.#.#####.#
##@....##.##
############
""".strip().splitlines()

WIDTH, HEIGHT = len(LEVEL[0]), len(LEVEL)
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

def tile(x, y):
    return LEVEL[y][x]

def escape(x, y, been=None):
    if been is None:
        been = set()
    if tile(x, y) == "$":
        return []
    been.add((x, y))
    for word, (dx, dy) in COMPASS.items():
        if tile(x + dx, y + dy) != "#" and (x + dx, y + dy) not in been:
            rest = escape(x + dx, y + dy, been)
            if rest is not None:
                return [word] + rest
    return None

for y in range(HEIGHT):
    for x in range(WIDTH):
        if tile(x, y) == "@":
            heroX, heroY = x, y

plan = escape(heroX, heroY)
print("Trapped!" if plan is None else "Escaped! Go " + ", ".join(plan))
