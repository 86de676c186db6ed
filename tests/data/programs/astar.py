class Node():
    def __init__(self, parent=None, position=None):
        self.parent = parent
        self.position = position
        self.g = 0
        self.h = 0
        self.f = 0
    def __eq__(self, other):
        return self.position == other.position
def astar(maze, a, b):
    first = Node(None, a)
    last = Node(None, b)
    open_list = []
    closed_list = []
    open_list.append(first)
    while len(open_list) > 0:
        current = open_list[0]
        best = 0
        for index, item in enumerate(open_list):
            if item.f < current.f:
                current = item
                best = index
        open_list.pop(best)
        closed_list.append(current)
        if current == last:
            path = []
            while current is not None:
                path.append(current.position)
                current = current.parent
            return path[::-1]
        children = []
        for step in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            place = (current.position[0] + step[0], current.position[1] + step[1])
            if place[0] > (len(maze) - 1) or place[0] < 0 or place[1] > (len(maze[len(maze)-1]) -1) or place[1] < 0:
                continue
            if maze[place[0]][place[1]] != 0:
                continue
            children.append(Node(current, place))
        for child in children:
            if child in closed_list:
                continue
            child.g = current.g + 1
            open_list.append(child)
def main():
    maze = [
    [0, 0, 1, 0, 0, 0],
    [1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 0, 1]
]
    print(astar(maze, (2, 0), (0, 5)))
if __name__ == '__main__':
    main()
