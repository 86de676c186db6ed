def can_finish(maze):
    last = (len(maze) - 1, len(maze[0]) - 1)
    todo = [(0, 0)]
    done = set()
    while todo:
        r, c = todo.pop()
        # check when we take it off, not when we put it on
        if not (0 <= r <= last[0] and 0 <= c <= last[1]):
            continue
        if maze[r][c] == 1 or (r, c) in done:
            continue
        if (r, c) == last:
            return True
        done.add((r, c))
        todo += [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]
    return False


test1 = [[0, 1, 0, 0, 0, 0, 0],
         [0, 0, 0, 1, 0, 0, 1],
         [0, 1, 1, 0, 0, 1, 1],
         [1, 0, 0, 0, 0, 0, 0],
         [0, 0, 1, 0, 0, 1, 0]]

test2 = [[0, 0, 0, 1, 0],
         [0, 1, 0, 1, 0],
         [0, 0, 1, 0, 0],
         [1, 0, 1, 0, 1],
         [0, 0, 1, 0, 0]]

test3 = [[0, 1, 0, 0, 0],
         [0, 1, 0, 1, 0],
         [0, 0, 0, 1, 0],
         [1, 1, 1, 0, 0],
         [0, 0, 0, 0, 1],
         [0, 1, 1, 0, 0]]

for number, (maze, expected) in enumerate([(test1, True), (test2, False), (test3, True)], 1):
    print("Test", number, "PASS" if can_finish(maze) == expected else "FAIL")
