from collections import deque
grid = [[0, 0, 1, 0, 0, 0], [1, 0, 1, 0, 1, 0], [0, 1, 0, 1, 1, 0], [0, 1, 1, 1, 0, 1], [0, 0, 0, 1, 1, 0]]
def around(cell):
    r, c = cell
    return [(a, b) for a in (r - 1, r, r + 1) for b in (c - 1, c, c + 1)
            if 0 <= a < 5 and 0 <= b < 6 and (a, b) != cell and grid[a][b] == 0]
def connect(source, target):
    fq, bq, fseen, bseen = deque([source]), deque([target]), {source}, {target}
    while fq and bq:
        u = fq.popleft()
        if u == target or u in bseen:
            return True
        for n in around(u):
            if n not in fseen:
                fseen.add(n)
                fq.append(n)
        v = bq.popleft()
        if v == source or v in fseen:
            return True
        for n in around(v):
            if n not in bseen:
                bseen.add(n)
                bq.append(n)
    return False
print(connect((0, 0), (4, 5)))
