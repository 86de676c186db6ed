#homework 4 maze
M=[[1,1,1,1,1,1,1,1,1],
   [1,0,1,0,0,0,1,1,1],
   [1,0,0,0,1,0,0,0,1],
   [1,0,0,1,0,0,0,1,1],
   [1,1,0,1,1,0,0,0,1],
   [1,0,0,1,0,1,0,0,1],
   [1,1,0,1,1,0,0,0,1],
   [1,1,1,1,1,1,1,1,1]]
n=7
m=8
vis=[[0]*m for i in range(n)]
ans=[]

def ok(a,b):
  if M[a][b]==1:
    return 0
  if vis[a][b]==1:
    return 0
  return 1

def f(a,b):
  vis[a][b]=1
  ans.append([a,b])
  if a==n-1 and b==m-1:
    return 1
  if ok(a-1,b) and f(a-1,b): return 1
  if ok(a,b-1) and f(a,b-1): return 1
  if ok(a+1,b) and f(a+1,b): return 1
  if ok(a,b+1) and f(a,b+1): return 1
  del ans[-1]
  return 0

if f(1,1)==1:
  print("yes")
  print(ans)
else:
  print("no")
