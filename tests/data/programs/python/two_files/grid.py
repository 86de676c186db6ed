import csv


class Cell:
    def __init__(self, row, col, is_wall):
        self.row = row
        self.col = col
        self.is_wall = is_wall
        self.visited = False

    def __repr__(self):
        return f"<{self.row},{self.col}>"


class Grid:
    @classmethod
    def from_csv(cls, name):
        grid = cls()
        grid.cells = []
        with open(name, newline="") as file:
            for r, record in enumerate(csv.reader(file)):
                grid.cells.append([Cell(r, c, text == "1") for c, text in enumerate(record)])
                if "S" in record:
                    grid.begin = grid.cells[r][record.index("S")]
                if "F" in record:
                    grid.finish = grid.cells[r][record.index("F")]
        return grid

    def next_to(self, cell):
        found = []
        for r, c in [(cell.row - 1, cell.col), (cell.row, cell.col + 1),
                     (cell.row + 1, cell.col), (cell.row, cell.col - 1)]:
            if 0 <= r < len(self.cells) and 0 <= c < len(self.cells[0]):
                found.append(self.cells[r][c])
        return found
