# 老鼠走迷宮: 2 是牆壁, 1 是老鼠走的路
maze = [[2, 2, 2, 2, 2, 2, 2, 2, 2],
        [2, 0, 0, 2, 0, 2, 2, 2, 2],
        [2, 0, 0, 2, 0, 0, 0, 0, 2],
        [2, 2, 0, 0, 0, 0, 2, 0, 2],
        [2, 0, 2, 0, 0, 0, 2, 0, 2],
        [2, 2, 0, 2, 0, 0, 2, 0, 2],
        [2, 2, 2, 2, 2, 2, 2, 2, 2]]
startI, startJ = 1, 1   # 入口
endI, endJ = 5, 7       # 出口
success = 0

def visit(i, j):
    global success
    maze[i][j] = 1
    if i == endI and j == endJ:
        success = 1
    if success != 1 and maze[i][j+1] == 0: visit(i, j+1)
    if success != 1 and maze[i+1][j] == 0: visit(i+1, j)
    if success != 1 and maze[i][j-1] == 0: visit(i, j-1)
    if success != 1 and maze[i-1][j] == 0: visit(i-1, j)
    if success != 1:
        maze[i][j] = 0
    return success

def draw():
    for i in range(7):
        print("".join({2: "█", 1: "◇", 0: "　"}[maze[i][j]] for j in range(9)))

print("顯示迷宮：")
draw()
if visit(startI, startJ) == 0:
    print("沒有路！")
else:
    print("找到出口：")
    draw()
