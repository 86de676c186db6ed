from collections import namedtuple, deque
Cell = namedtuple("Cell", "row col")
maze = [
    [1, 0, 1, 1, 1],
    [1, 1, 1, 0, 1],
    [0, 1, 0, 1, 1],
    [1, 1, 1, 0, 1],
    [1, 0, 1, 1, 1]
]
def successors(cell):
    out = []
    if cell.row + 1 < 5 and maze[cell.row + 1][cell.col]:
        out.append(Cell(cell.row + 1, cell.col))
    if cell.col + 1 < 5 and maze[cell.row][cell.col + 1]:
        out.append(Cell(cell.row, cell.col + 1))
    return out
def bfs(initial, is_goal, successors):
    frontier = deque()
    frontier.append(initial)
    explored = {initial}
    while frontier:
        state = frontier.popleft()
        if is_goal(state):
            return state
        for child in successors(state):
            if child in explored:
                continue
            explored.add(child)
            frontier.append(child)
bfs(Cell(2, 1), lambda c: c == Cell(0, 4), successors)
