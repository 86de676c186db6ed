import copy

lab = [['#','#','#','#','#','#','#'],
       ['#','S',' ',' ','#',' ','#'],
       ['#',' ','#',' ',' ',' ','#'],
       ['#',' ',' ',' ','#',' ','#'],
       ['#','#',' ','#','#',' ','#'],
       ['#',' ',' ',' ','#','F','#'],
       ['#','#','#','#','#','#','#']]
solutions = []

def attempt(board, r, c, n):
    board = copy.deepcopy(board)   # so I don't have to undo anything
    if board[r][c] == 'F':
        solutions.append((n, board))
        return
    board[r][c] = '.'
    if board[r-1][c] in ' F':
        attempt(board, r-1, c, n+1)
    if board[r+1][c] in ' F':
        attempt(board, r+1, c, n+1)
    if board[r][c-1] in ' F':
        attempt(board, r, c-1, n+1)
    if board[r][c+1] in ' F':
        attempt(board, r, c+1, n+1)

attempt(lab, 1, 1, 0)
n, board = min(solutions, key=lambda s: s[0])
print(len(solutions), "solutions, the best is", n, "long")
for row in board:
    print("".join(row))
