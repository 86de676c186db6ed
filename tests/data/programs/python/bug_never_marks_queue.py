from collections import deque

maze = [[1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 0, 1, 1, 1],
        [1, 1, 0, 0, 0, 0, 1, 1],
        [1, 0, 1, 0, 1, 1, 1, 1],
        [1, 0, 0, 0, 1, 1, 1, 1],
        [1, 1, 0, 0, 1, 1, 0, 1],
        [1, 1, 1, 1, 1, 1, 1, 1]]

q = deque()
q.append([1, 1, 0])
answer = -1
while q:
    now = q.popleft()
    if now[0] == 5 and now[1] == 6:
        answer = now[2]
        break
    if maze[now[0] + 1][now[1]] == 0:
        q.append([now[0] + 1, now[1], now[2] + 1])
    if maze[now[0] - 1][now[1]] == 0:
        q.append([now[0] - 1, now[1], now[2] + 1])
    if maze[now[0]][now[1] + 1] == 0:
        q.append([now[0], now[1] + 1, now[2] + 1])
    if maze[now[0]][now[1] - 1] == 0:
        q.append([now[0], now[1] - 1, now[2] + 1])
print(answer)
