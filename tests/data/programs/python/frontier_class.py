import sys


class State:
    def __init__(self, cell, before, move):
        self.cell = cell
        self.before = before
        self.move = move


class Frontier:
    def __init__(self):
        self.items = []

    def add(self, state):
        self.items.append(state)

    def has(self, cell):
        return any(s.cell == cell for s in self.items)

    def take(self):
        if not self.items:
            raise Exception("frontier is empty")
        state = self.items[-1]
        self.items = self.items[:-1]
        return state


class Labyrinth:
    def __init__(self, filename):
        with open(filename) as f:
            self.text = f.read().splitlines()
        self.height = len(self.text)
        self.width = max(map(len, self.text))
        self.walls = []
        for i in range(self.height):
            flags = []
            for j in range(self.width):
                if self.text[i][j] == "A":
                    self.start = (i, j)
                if self.text[i][j] == "B":
                    self.goal = (i, j)
                flags.append(self.text[i][j] not in "AB ")
            self.walls.append(flags)
        self.route = []

    def draw(self):
        for i in range(self.height):
            for j in range(self.width):
                if self.walls[i][j]:
                    print("█", end="")
                elif (i, j) in self.route and self.text[i][j] == " ":
                    print("*", end="")
                else:
                    print(self.text[i][j], end="")
            print()

    def neighbors(self, cell):
        row, col = cell
        options = {"up": (row - 1, col), "down": (row + 1, col),
                   "left": (row, col - 1), "right": (row, col + 1)}
        for move, (r, c) in options.items():
            if 0 <= r < self.height and 0 <= c < self.width and not self.walls[r][c]:
                yield move, (r, c)

    def solve(self):
        frontier = Frontier()
        frontier.add(State(self.start, None, None))
        self.explored = set()
        while True:
            state = frontier.take()
            if state.cell == self.goal:
                while state.before:
                    self.route.append(state.cell)
                    state = state.before
                return
            self.explored.add(state.cell)
            for move, cell in self.neighbors(state.cell):
                if cell not in self.explored and not frontier.has(cell):
                    frontier.add(State(cell, state, move))


if len(sys.argv) != 2:
    sys.exit("Usage: python frontier_class.py maze.txt")

lab = Labyrinth(sys.argv[1])
lab.draw()
lab.solve()
print("Solved in", len(lab.explored), "states")
lab.draw()
