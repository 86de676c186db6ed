dirs=[(0,1),(1,0),(0,-1),(-1,0)] #东南西北
luxian=[]

def mark(maze,pos):  #标记"到过了"
    maze[pos[0]][pos[1]]=2

def passable(maze,pos):
    return maze[pos[0]][pos[1]]==0

def zou(maze,pos,end):
    mark(maze,pos)
    if pos==end:
        luxian.append(pos)
        return True
    for i in range(4):
        nextp=pos[0]+dirs[i][0],pos[1]+dirs[i][1]
        if passable(maze,nextp):
            if zou(maze,nextp,end):
                luxian.append(pos)
                return True
    return False

def hua(maze,luxian):     #画出结果
    for p in luxian:
        maze[p[0]][p[1]]=3
    maze[luxian[0][0]][luxian[0][1]]="E"
    maze[luxian[-1][0]][luxian[-1][1]]="S"
    for r in maze:
        for c in r:
            if c==3:
                print('\033[0;31m *\033[0m',end="")
            elif c==1:
                print(" #",end="")
            elif c in (0,2):
                print("  ",end="")
            else:
                print(" "+c,end="")
        print()

if __name__ == '__main__':
    maze=[[1,1,1,1,1,1,1,1,1,1,1,1],
          [1,0,1,1,1,0,1,0,0,0,1,1],
          [1,0,1,0,0,0,1,1,0,0,0,1],
          [1,0,0,0,1,0,0,0,0,0,1,1],
          [1,0,0,0,0,1,0,0,0,0,0,1],
          [1,0,0,0,0,1,0,1,0,1,1,1],
          [1,0,0,0,1,0,1,1,0,0,0,1],
          [1,1,1,1,1,1,1,1,1,1,1,1]]
    start=(1,1)
    end=(6,9)
    print(zou(maze,start,end))
    print(luxian)
    hua(maze,luxian)
