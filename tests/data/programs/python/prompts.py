# 迷宫最短步数 (深搜), 下标从1开始
n, m = map(int, input("请输入行数和列数: ").split())
a = [[1] * (m + 2) for _ in range(n + 2)]
book = [[0] * (m + 2) for _ in range(n + 2)]
for i in range(1, n + 1):
    hang = input("第%d行: " % i).split()
    for j in range(1, m + 1):
        a[i][j] = int(hang[j - 1])
sx, sy, p, q = map(int, input("起点和终点: ").split())
zuixiao = 99999999
nxt = [[0, 1], [1, 0], [0, -1], [-1, 0]]

def dfs(x, y, step):
    global zuixiao
    if x == p and y == q:
        zuixiao = min(zuixiao, step)
        return
    for k in range(4):
        tx = x + nxt[k][0]
        ty = y + nxt[k][1]
        if a[tx][ty] == 0 and book[tx][ty] == 0:
            book[tx][ty] = 1    # 标记
            dfs(tx, ty, step + 1)
            book[tx][ty] = 0    # 取消标记

book[sx][sy] = 1
dfs(sx, sy, 0)
print("最少步数:", zuixiao)
