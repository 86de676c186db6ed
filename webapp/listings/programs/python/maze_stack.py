# Mazetrace: stack. It prints the final map:
# 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
# Run it with: python3 maze_stack.py

maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 1, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]
ROWS, COLS = 8, 7
START, GOAL = (1, 1), (6, 5)

# The order: down, right, up, left.
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


VISITED, CUT, REACHED = 2, 3, 6
visits = []
place = {}  # Where each cell stands in the visit list.


def neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in MOVES]


def is_open(cell):
    r, c = cell
    return 0 <= r < ROWS and 0 <= c < COLS and maze[r][c] == 0


def mark(cell, digit):
    maze[cell[0]][cell[1]] = digit


def draw(route):
    """Only the route keeps its 2s. Every other visited cell becomes 3."""
    for row in maze:
        row[:] = [3 if digit == 2 else digit for digit in row]
    for r, c in route:
        maze[r][c] = 6 if (r, c) == GOAL else 2


def visit(cell, digit):
    mark(cell, digit)
    place[cell] = len(visits)
    visits.append(cell)


def earliest_neighbour(cell):
    """The first place in the visit list that holds a neighbour."""
    return min(place[near] for near in neighbours(cell) if near in place)


# The listing begins.
def search():
    if START == GOAL:  # @already
        return [GOAL]  # @already
    stack = [START]
    while stack:
        cell = stack.pop()  # @discard @visit
        if not is_open(cell):  # @discard
            continue  # @discard
        visit(cell, VISITED)  # @visit
        if GOAL in neighbours(cell):  # @goal
            visit(GOAL, REACHED)  # @goal
            return cut_detours()
        for near in neighbours(cell):
            if is_open(near):  # @look
                stack.append(near)  # @push
    return []  # @empty


def cut_detours():
    cell, route = GOAL, [GOAL]
    while cell != START:
        at = place[cell]
        first = earliest_neighbour(cell)  # @keep @cut
        for detour in visits[first + 1:at]:  # @cut
            mark(detour, CUT)  # @cut
        cell = visits[first]  # @keep @cut
        route.append(cell)  # @keep @cut
    return route[::-1]  # @done
# The listing ends.


found = search()
draw(found)
print("Found a route." if found else "Found no route.")
for row in maze:
    print(*row)
