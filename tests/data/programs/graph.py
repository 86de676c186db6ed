maze = [
    [1, 1, 0, 1, 1, 1],
    [0, 1, 0, 1, 0, 1],
    [1, 1, 1, 1, 0, 1],
    [1, 0, 0, 1, 1, 1],
    [1, 1, 1, 0, 1, 0]
]
graph = {}
for r in range(len(maze)):
    for c in range(len(maze[0])):
        if maze[r][c] == 1:
            graph[(r, c)] = [(a, b) for a, b in ((r+1, c), (r, c+1)) if a < 5 and b < 6 and maze[a][b] == 1]
def dfs(node, goal, seen):
    if node == goal:
        return True
    seen.add(node)
    return any(dfs(n, goal, seen) for n in graph[node] if n not in seen)
print(dfs((0, 0), (3, 4), set()))
