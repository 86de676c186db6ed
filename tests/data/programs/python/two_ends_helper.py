from collections import deque
maze = [[0, 0, 1, 0, 0, 0], [1, 0, 1, 0, 1, 0], [0, 0, 0, 0, 1, 0], [0, 1, 1, 0, 1, 0], [0, 0, 0, 0, 1, 0]]
def expand(queue, mine, theirs):
    r, c = queue.popleft()
    for nr, nc in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if 0 <= nr < 5 and 0 <= nc < 6 and maze[nr][nc] == 0 and (nr, nc) not in mine:
            mine[(nr, nc)] = (r, c)
            if (nr, nc) in theirs:
                return (nr, nc)
            queue.append((nr, nc))
def solve(start, goal):
    q1, q2 = deque([start]), deque([goal])
    p1, p2 = {start: None}, {goal: None}
    while q1 and q2:
        meet = expand(q1, p1, p2) or expand(q2, p2, p1)
        if meet:
            return meet
print(solve((0, 0), (4, 5)))
