using System;
class Program {
    static int[,] maze = {
    {0, 0, 1, 0, 0, 0},
    {1, 0, 1, 0, 1, 0},
    {0, 0, 0, 0, 1, 0},
    {0, 1, 1, 0, 0, 0},
    {0, 0, 0, 1, 0, 1}
};
    static int startRow = 0, startCol = 0, endRow = 4, endCol = 4;
    static bool Solve(int r, int c) {
        if (maze[r, c] != 0) return false;
        maze[r, c] = 2;
        return Solve(r + 1, c) || Solve(r, c + 1);
    }
    static void Main() { Console.WriteLine(Solve(startRow, startCol)); }
}
