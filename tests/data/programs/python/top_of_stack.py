maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]
dirs = [
    lambda x, y: (x + 1, y),
    lambda x, y: (x, y + 1),
    lambda x, y: (x - 1, y),
    lambda x, y: (x, y - 1),
]


def walk(x1, y1, x2, y2):
    stack = [(x1, y1)]
    while stack:
        maze[stack[-1][0]][stack[-1][1]] = 2
        if stack[-1] == (x2, y2):
            print(stack)
            return True
        for d in dirs:
            nxt = d(stack[-1][0], stack[-1][1])
            if maze[nxt[0]][nxt[1]] == 0:
                stack.append(nxt)
                break
        else:
            stack.pop()
    print("no way")
    return False


walk(1, 1, 5, 5)
