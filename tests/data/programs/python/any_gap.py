TRIED = '.'
WALL = '+'
DEAD = '-'
ON_PATH = 'O'

PLAN = """\
++++++++++++
+   +   +   
+ +   + + ++
+ +++++   ++
+   +   ++++
+++ +S+    +
+     + ++ +
+++++++++ ++"""


class Maze:
    def __init__(self, text):
        self.squares = []
        for number, line in enumerate(text.split('\n')):
            self.squares.append(list(line))
            if 'S' in line:
                self.start_row, self.start_col = number, line.index('S')

    def __getitem__(self, index):
        return self.squares[index]

    def update(self, row, col, value):
        self.squares[row][col] = value

    def on_edge(self, row, col):
        return row in (0, len(self.squares) - 1) or col in (0, len(self.squares[0]) - 1)


def wander(maze, row, col):
    if maze[row][col] in (WALL, TRIED, DEAD):
        return False
    if maze.on_edge(row, col):
        maze.update(row, col, ON_PATH)
        return True
    maze.update(row, col, TRIED)
    out = wander(maze, row - 1, col) or \
          wander(maze, row + 1, col) or \
          wander(maze, row, col - 1) or \
          wander(maze, row, col + 1)
    maze.update(row, col, ON_PATH if out else DEAD)
    return out


m = Maze(PLAN)
print("Free!" if wander(m, m.start_row, m.start_col) else "Stuck.")
for row in m.squares:
    print(''.join(row))
