# 递归解决迷宫问题
# 约定: 0 没走过, 1 墙, 2 通路, 3 走过但是走不通
# 策略: 下 -> 右 -> 上 -> 左

def set_way(map, i, j):
    if map[6][5] == 2:  # 通路已经找到
        return True
    else:
        if map[i][j] == 0:
            map[i][j] = 2  # 先假定可以走通
            if set_way(map, i + 1, j):
                return True
            elif set_way(map, i, j + 1):
                return True
            elif set_way(map, i - 1, j):
                return True
            elif set_way(map, i, j - 1):
                return True
            else:
                map[i][j] = 3  # 死路
                return False
        else:
            return False


def show(map):
    for i in range(8):
        for j in range(7):
            print(map[i][j], end=' ')
        print()


map = [[0 for col in range(7)] for row in range(8)]
for i in range(7):  # 上下置为1
    map[0][i] = 1
    map[7][i] = 1
for i in range(8):  # 左右置为1
    map[i][0] = 1
    map[i][6] = 1
# 设置挡板
map[3][1] = 1
map[3][2] = 1
map[2][2] = 1
map[3][4] = map[3][5] = 1
for a, b in [(5, 3), (5, 4), (6, 4)]:
    map[a][b] = 1

print("=====地图的情况=====")
show(map)
set_way(map, 1, 1)
print("=====小球走过的地图=====")
show(map)
