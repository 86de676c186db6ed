FIELD = (
    (1, 0, 1, 1, 0, 0, 0),
    (0, 0, 1, 0, 0, 0, 1),
    (0, 1, 1, 1, 0, 0, 1),
    (0, 0, 1, 0, 1, 0, 0),
    (0, 0, 0, 0, 0, 0, 1),
    (0, 0, 1, 1, 1, 1, 0)
)


def routes(field, path, goal):
    """Lazily yield every simple path that extends `path` to the goal."""
    *_, (r, c) = path
    if (r, c) == goal:
        yield path
        return
    for nxt in ((r, c + 1), (r - 1, c), (r, c - 1), (r + 1, c)):
        y, x = nxt
        if y in range(len(field)) and x in range(len(field[0])):
            if not field[y][x] and nxt not in path:
                yield from routes(field, (*path, nxt), goal)


if first := next(routes(FIELD, ((5, 0),), (0, 4)), None):
    print(first)
else:
    print("no route")
