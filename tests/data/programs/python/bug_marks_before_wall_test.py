migong = [[1, 1, 1, 1, 1, 1, 1, 1, 1],
          [1, 0, 1, 0, 0, 0, 0, 0, 1],
          [1, 0, 0, 0, 1, 1, 0, 0, 1],
          [1, 0, 0, 0, 1, 0, 1, 0, 1],
          [1, 0, 1, 1, 1, 1, 0, 0, 1],
          [1, 1, 1, 1, 1, 1, 1, 1, 1]]

def zou(i, j):
    if not (0 <= i < 6 and 0 <= j < 9) or migong[i][j] == 2:
        return False
    migong[i][j] = 2          # 标记走过
    if migong[i][j] == 1:     # 撞墙
        return False
    if i == 4 and j == 7:
        return True
    return zou(i + 1, j) or zou(i, j + 1) or zou(i - 1, j) or zou(i, j - 1)

if zou(1, 1):
    print("走出迷宫了")
for hang in migong:
    print(hang)
