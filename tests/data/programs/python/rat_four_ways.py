maze = [[1, 1, 1, 0, 1, 1, 0, 1],
        [0, 1, 1, 1, 0, 0, 1, 1],
        [1, 1, 0, 0, 1, 1, 1, 1],
        [1, 1, 1, 1, 1, 0, 1, 1],
        [1, 1, 0, 1, 1, 0, 1, 1],
        [1, 0, 0, 0, 1, 0, 1, 1]]

n, m = len(maze), len(maze[0])
solution = [["-"] * m for i in range(n)]
move_x = [-1, 0, 1, 0]
move_y = [0, 1, 0, -1]

def valid(x, y):
    if x < 0 or y < 0 or x >= n or y >= m:
        return False
    if solution[x][y] == "R":
        return False
    return maze[x][y] == 1

def rat(x, y):
    if x == n-1 and y == m-1:
        return True
    for k in range(4):
        x_new = x + move_x[k]
        y_new = y + move_y[k]
        if valid(x_new, y_new):
            solution[x_new][y_new] = "R"
            if rat(x_new, y_new):
                return True
            solution[x_new][y_new] = "-"
    return False

print("Input maze:")
for i in range(n):
    for j in range(m):
        print(maze[i][j], end=" ")
    print()

solution[0][0] = "R"
if rat(0, 0):
    print("Path taken:")
    for i in range(n):
        for j in range(m):
            print(solution[i][j], end=" ")
        print()
else:
    print("No solution")
