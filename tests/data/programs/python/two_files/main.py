from grid import Grid


def backtrack(grid, cell, route):
    cell.visited = True
    route.append(cell)
    if cell is grid.finish:
        return True
    for other in grid.next_to(cell):
        if not other.is_wall and not other.visited:
            if backtrack(grid, other, route):
                return True
    route.pop()
    return False


def main():
    grid = Grid.from_csv("level1.csv")
    route = []
    if backtrack(grid, grid.begin, route):
        print("Route of", len(route), "cells:", route)
    else:
        print("Unsolvable")


if __name__ == "__main__":
    main()
