class Solver:
    def __init__(self, rows):
        self.maze = [list(r) for r in rows]

    def traverse(self, row, col):
        if self.maze[row][col] == "E":
            return True
        if self.maze[row][col] not in "S ":
            return False
        self.maze[row][col] = "."
        done = self.traverse(row + 1, col)          # down
        if not done:
            done = self.traverse(row, col + 1)      # right
        if not done:
            done = self.traverse(row, col - 1)      # left
        if done:
            self.maze[row][col] = "o"
        return done

s = Solver(["#########",
            "#S#   # #",
            "# # #   #",
            "#   # # #",
            "# ### # #",
            "#   # #E#",
            "#########"])
if s.traverse(1, 1):
    print("The maze was solved")
else:
    print("The maze can't be solved")
for r in s.maze:
    print("".join(r))
