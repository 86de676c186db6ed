using System;
class RatMaze {
    static int N;
    bool isSafe(int[, ] maze, int x, int y) { return (x >= 0 && x < N && y >= 0 && y < N && maze[x, y] == 1); }
    bool solveMaze(int[, ] maze) {
        int[, ] sol = new int[N, N];
        if (solveMazeUtil(maze, 0, 0, sol) == false) { Console.Write("Solution doesn't exist"); return false; }
        return true;
    }
    bool solveMazeUtil(int[, ] maze, int x, int y, int[, ] sol) {
        if (x == N - 1 && y == N - 1) { sol[x, y] = 1; return true; }
        if (isSafe(maze, x, y) == true) {
            sol[x, y] = 1;
            if (solveMazeUtil(maze, x + 1, y, sol)) return true;
            if (solveMazeUtil(maze, x, y + 1, sol)) return true;
            sol[x, y] = 0;
        }
        return false;
    }
    public static void Main(String[] args) {
        RatMaze rat = new RatMaze();
        int[, ] maze = {
        {1, 0, 0, 0},
        {1, 1, 0, 1},
        {0, 1, 0, 0},
        {1, 1, 1, 1}};
        N = maze.GetLength(0);
        rat.solveMaze(maze);
    }
}
