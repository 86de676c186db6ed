OPEN, WALL, PATH, TRIED = range(4)

class MazeGame:
	def __init__(self, cells):
		self.cells = cells
		self.exit = (5, 8)

	def show(self):
		for row in self.cells:
			print("".join(" #*x"[v] * 2 for v in row))

	def go(self, r, c):
		if self.cells[r][c] != OPEN:
			return False
		self.cells[r][c] = PATH
		if (r, c) == self.exit:
			return True
		for nr, nc in ((r, c+1), (r+1, c), (r, c-1), (r-1, c)):
			if self.go(nr, nc):
				return True
		self.cells[r][c] = TRIED
		return False

game = MazeGame([
	[1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
	[1, 0, 1, 1, 0, 0, 0, 0, 1, 1],
	[1, 0, 0, 0, 1, 1, 0, 0, 0, 1],
	[1, 0, 0, 0, 0, 0, 0, 1, 1, 1],
	[1, 1, 1, 1, 0, 0, 0, 1, 0, 1],
	[1, 1, 0, 0, 1, 0, 0, 1, 0, 1],
	[1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
])
game.show()
if game.go(1, 1):
	print("Solved!")
else:
	print("Sorry, this maze has no solution.")
game.show()
