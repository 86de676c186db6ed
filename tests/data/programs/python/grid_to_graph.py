from collections import defaultdict, deque

maze = [[1, 1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 1, 0, 0, 0, 1, 0, 1],
        [1, 0, 0, 0, 1, 0, 0, 0, 1],
        [1, 1, 1, 0, 0, 1, 0, 1, 1],
        [1, 1, 1, 1, 0, 1, 0, 0, 1],
        [1, 0, 0, 1, 1, 0, 0, 1, 1],
        [1, 1, 1, 1, 1, 1, 1, 1, 1]]

# Step 1: turn the maze into a graph
def build_graph(maze):
    graph = defaultdict(list)
    for row in range(len(maze) - 1):
        for col in range(len(maze[0]) - 1):
            if maze[row][col]:
                continue
            if not maze[row + 1][col]:
                graph[(row, col)].append(("D", (row + 1, col)))
                graph[(row + 1, col)].append(("U", (row, col)))
            if not maze[row][col + 1]:
                graph[(row, col)].append(("R", (row, col + 1)))
                graph[(row, col + 1)].append(("L", (row, col)))
    return graph

# Step 2: it's just BFS from here
def directions(graph, source, target):
    waiting = deque([(source, "")])
    visited = set()
    while waiting:
        vertex, letters = waiting.popleft()
        if vertex == target:
            return letters
        if vertex not in visited:
            visited.add(vertex)
            for letter, other in graph[vertex]:
                waiting.append((other, letters + letter))

result = directions(build_graph(maze), (1, 1), (5, 6))
print(len(result), "moves:", result)
