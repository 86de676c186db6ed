# Rat in a Maze (backtracking)
# 1 = the rat can go here, 0 = blocked

N = 6

def isSafe( maze, x, y ):
    return 0 <= x < N and 0 <= y < N and maze[x][y] == 1

# Fills sol with 1s along the way to the cheese
def findCheese( maze, x, y, sol ):
    if not isSafe(maze, x, y):
        return False
    sol[x][y] = 1
    if x == y == N - 1:
        return True

    # first downwards, then to the right
    if findCheese(maze, x + 1, y, sol) == True:
        return True
    if findCheese(maze, x, y + 1, sol) == True:
        return True

    # neither worked, so BACKTRACK (this returns None)
    sol[x][y] = 0

# Driver code
if __name__ == "__main__":
    maze = [ [1, 1, 1, 0, 1, 1],
             [0, 1, 1, 0, 1, 1],
             [0, 0, 1, 1, 1, 0],
             [1, 1, 1, 0, 1, 1],
             [0, 1, 0, 1, 1, 0],
             [1, 0, 1, 0, 1, 1] ]
    sol = [ [0] * N for i in range(N) ]

    if findCheese(maze, 0, 0, sol):
        for i in range(N):
            for j in range(N):
                print(sol[i][j], end = " ")
            print()
    else:
        print("The rat is stuck")
