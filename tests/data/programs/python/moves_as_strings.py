import queue

maze = [
    ["#", "#", "#", "#", "#", "#", "#"],
    ["#", "O", " ", " ", "#", " ", "#"],
    ["#", " ", "#", " ", "#", " ", "#"],
    ["#", " ", "#", " ", " ", " ", "#"],
    ["#", " ", "#", "#", "#", " ", "#"],
    ["#", " ", " ", " ", "#", "X", "#"],
    ["#", "#", "#", "#", "#", "#", "#"],
]
BACK = {"L": "R", "R": "L", "U": "D", "D": "U"}


def valid(maze, moves):
    i, j = 1, 1
    for move in moves:
        if move == "L":
            i -= 1
        elif move == "R":
            i += 1
        elif move == "U":
            j -= 1
        elif move == "D":
            j += 1
        if maze[j][i] == "#":
            return False
    return True


def find_end(maze, moves):
    i, j = 1, 1
    for move in moves:
        if move == "L":
            i -= 1
        elif move == "R":
            i += 1
        elif move == "U":
            j -= 1
        elif move == "D":
            j += 1
    return maze[j][i] == "X"


todo = queue.Queue()
todo.put("")
moves = ""
while not find_end(maze, moves):
    moves = todo.get()
    for move in "LRUD":
        if not moves.endswith(BACK[move]) and valid(maze, moves + move):
            todo.put(moves + move)
print("Found:", moves)
