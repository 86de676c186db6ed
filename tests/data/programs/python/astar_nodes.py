class Node():
    """One square, as A* sees it"""

    def __init__(self, parent=None, position=None):
        self.parent = parent
        self.position = position
        self.g = self.h = self.f = 0

    def __eq__(self, other):
        return self.position == other.position


def search(maze, start, end):
    end_node = Node(None, end)
    open_list = [Node(None, start)]
    closed_list = []

    while len(open_list) > 0:
        # take the cheapest one
        best = 0
        for index in range(len(open_list)):
            if open_list[index].f < open_list[best].f:
                best = index
        current_node = open_list.pop(best)
        closed_list.append(current_node)

        if current_node == end_node:
            path = []
            while current_node is not None:
                path.insert(0, current_node.position)
                current_node = current_node.parent
            return path

        children = []
        for step in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            where = (current_node.position[0] + step[0], current_node.position[1] + step[1])
            if where[0] > len(maze) - 1 or where[0] < 0 or where[1] > len(maze[-1]) - 1 or where[1] < 0:
                continue
            if maze[where[0]][where[1]] != 0:
                continue
            children.append(Node(current_node, where))

        for child in children:
            if child in closed_list:
                continue
            child.g = current_node.g + 1
            child.h = abs(child.position[0] - end[0]) + abs(child.position[1] - end[1])
            child.f = child.g + child.h
            if any(child == other and child.g >= other.g for other in open_list):
                continue
            open_list.append(child)


def main():
    maze = [[0, 0, 1, 1, 1, 1, 0, 0, 0, 0],
            [0, 0, 1, 0, 1, 0, 0, 0, 0, 1],
            [0, 0, 1, 1, 0, 1, 0, 0, 0, 1],
            [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
            [0, 0, 1, 0, 1, 1, 0, 0, 1, 1],
            [1, 0, 0, 0, 0, 1, 1, 1, 0, 0],
            [0, 0, 0, 1, 0, 0, 0, 0, 0, 0]]
    path = search(maze, (0, 0), (5, 8))
    print(len(path), "nodes:", path)


main()
