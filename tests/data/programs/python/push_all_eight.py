from itertools import product
rows = [".#..#.", "#.##..", "..#.#.", "##..#."]
def ok(target):
    todo, done = [(0, 0)], set()
    while todo:
        y, x = todo.pop()
        if not (0 <= y < 4 and 0 <= x < 6) or (y, x) in done or rows[y][x] == "#":
            continue
        if (y, x) == target:
            return True
        done.add((y, x))
        todo.extend((y + a, x + b) for a, b in product((-1, 0, 1), repeat=2) if a or b)
    return False
print(ok((3, 5)))
