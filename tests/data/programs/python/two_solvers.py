import time
from collections import deque

MAP = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1],
    [1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
]
SRC, DST = (6, 1), (1, 9)


def moves(p):
    for d in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        q = tuple(a + b for a, b in zip(p, d))
        if MAP[q[0]][q[1]] == 0:
            yield q


def DFS():
    stack, seen = [[SRC]], []
    while stack:
        path = stack.pop()
        here = path[-1]
        if here in seen:
            continue
        seen.append(here)
        if here == DST:
            return path, len(seen)
        stack.extend(path + [q] for q in moves(here))


def BFS():
    line, seen = deque([[SRC]]), {SRC}
    while line:
        path = line.popleft()
        if path[-1] == DST:
            return path, len(seen)
        for q in moves(path[-1]):
            if q not in seen:
                seen.add(q)
                line.append(path + [q])


print("-" * 44)
for algo in (DFS, BFS):
    t0 = time.perf_counter()
    path, looked = algo()
    ms = (time.perf_counter() - t0) * 1000
    print(f"{algo.__name__:5} path {len(path)}, explored {looked}, {ms:.2f} ms")
print("-" * 44)
