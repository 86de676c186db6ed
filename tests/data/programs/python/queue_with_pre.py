# 用队列求最短路径, 每个结点记 [行, 列, pre]
migong = [[1, 1, 1, 1, 1, 1, 1, 1, 1],
          [1, 1, 0, 0, 0, 0, 0, 1, 1],
          [1, 1, 0, 0, 1, 1, 0, 0, 1],
          [1, 1, 0, 0, 1, 0, 1, 0, 1],
          [1, 1, 0, 0, 0, 0, 0, 1, 1],
          [1, 0, 0, 1, 0, 0, 1, 0, 1],
          [1, 0, 1, 1, 0, 1, 1, 1, 1],
          [1, 1, 1, 1, 1, 1, 1, 1, 1]]
MaxSize = 100
qu = [None] * MaxSize
front = rear = -1

def shuchu(k):
    lu = []
    while k != -1:
        lu.insert(0, (qu[k][0], qu[k][1]))
        k = qu[k][2]
    print("最短路径共%d步" % (len(lu) - 1))
    print(" -> ".join(str(p) for p in lu))

rukou, chukou = (6, 1), (2, 7)
rear += 1
qu[rear] = [rukou[0], rukou[1], -1]
migong[rukou[0]][rukou[1]] = -1
zhaodao = 0
while front != rear and not zhaodao:
    front += 1
    h, l = qu[front][0], qu[front][1]
    if (h, l) == chukou:
        zhaodao = 1
        shuchu(front)
        continue
    for fx in range(4):
        if fx == 0: i, j = h - 1, l
        elif fx == 1: i, j = h, l + 1
        elif fx == 2: i, j = h + 1, l
        else: i, j = h, l - 1
        if migong[i][j] == 0:
            rear += 1
            qu[rear] = [i, j, front]
            migong[i][j] = -1
if not zhaodao:
    print("无解")
