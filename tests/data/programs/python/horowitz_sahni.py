# Rat in a maze, after Fundamentals of Data Structures
maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 0, 0, 0, 1, 1, 1],
    [1, 1, 0, 0, 1, 1, 0, 1, 1],
    [1, 0, 1, 1, 0, 1, 1, 0, 1],
    [1, 1, 0, 1, 1, 1, 0, 1, 1],
    [1, 0, 0, 1, 0, 1, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
]
move = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]]

def path(m, p):
    mark = [[0] * (p + 2) for _ in range(m + 2)]
    mark[1][1] = 1
    stack = [(1, 1, 2)]
    while stack:
        i, j, d = stack.pop()
        while d < 8:
            g = i + move[d][0]
            h = j + move[d][1]
            if g == m and h == p:
                print(stack, (i, j), (m, p))
                return
            if maze[g][h] == 0 and mark[g][h] == 0:
                mark[g][h] = 1
                stack.append((i, j, d + 1))
                i, j, d = g, h, 0
            else:
                d += 1
    print("No path in maze.")

path(5, 7)
