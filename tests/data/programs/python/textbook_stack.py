# -*- coding: gbk -*-
# 数据结构实验三 用栈求解迷宫
class Box:                      # 方块类
    def __init__(self, i, j, di):
        self.i = i
        self.j = j
        self.di = di            # 上一次试探的方位

class SqStack:
    def __init__(self):
        self.data = []
    def empty(self):
        return len(self.data) == 0
    def push(self, e):
        self.data.append(e)
    def pop(self):
        return self.data.pop()
    def gettop(self):
        return self.data[-1]

def mgpath(xi, yi, xe, ye):
    global mg
    dx = [-1, 0, 1, 0]
    dy = [0, 1, 0, -1]
    st = SqStack()
    st.push(Box(xi, yi, -1))
    mg[xi][yi] = -1
    while not st.empty():
        b = st.gettop()         # 取栈顶, 不出栈
        if b.i == xe and b.j == ye:
            for e in st.data:
                print("[%d,%d]" % (e.i, e.j), end=" ")
            return True
        find = False
        di = b.di
        while di < 3 and not find:
            di += 1
            i, j = b.i + dx[di], b.j + dy[di]
            if mg[i][j] == 0:
                find = True
        if find:
            b.di = di
            st.push(Box(i, j, -1))
            mg[i][j] = -1
        else:
            mg[b.i][b.j] = 0    # 恢复, 退栈
            st.pop()
    return False

mg = [[1,1,1,1,1,1,1,1,1,1],
      [1,0,0,0,0,0,1,0,0,1],
      [1,1,0,1,1,0,0,0,0,1],
      [1,0,0,0,0,0,1,1,0,1],
      [1,0,0,1,0,1,0,1,0,1],
      [1,0,0,0,0,0,1,0,0,1],
      [1,1,0,0,1,1,1,0,1,1],
      [1,0,0,1,1,0,0,0,0,1],
      [1,1,1,1,1,1,1,1,1,1]]
print("一条迷宫路径:")
if not mgpath(1, 1, 7, 8):
    print("不存在迷宫路径")
