from collections import deque
maze = ["#########", "#S  #   #", "# # # # #", "#   #  E#", "#########"]
start, end = (1, 1), (3, 7)
side = {start: "s", end: "e"}
q = deque([start, end])
answer = "no route"
while q and answer == "no route":
    r, c = q.popleft()
    for n in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if maze[n[0]][n[1]] == "#":
            continue
        if n not in side:
            side[n] = side[(r, c)]
            q.append(n)
        elif side[n] != side[(r, c)]:
            answer = "met"
print(answer)
