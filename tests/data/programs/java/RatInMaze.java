/* Rat in a Maze, by backtracking */
import java.util.Arrays;

public class RatInMaze {
    final int R, C;
    int sol[][];

    RatInMaze(int r, int c) {
        R = r;
        C = c;
        sol = new int[r][c];
    }

    boolean canEnter(int maze[][], int x, int y) {
        return (x < R && y < C && maze[x][y] == 1);
    }

    boolean run(int maze[][], int x, int y) {
        if (!canEnter(maze, x, y))
            return false;
        sol[x][y] = 1;
        if (x == R - 1 && y == C - 1)
            return true;
        if (run(maze, x, y + 1))
            return true;
        if (run(maze, x + 1, y))
            return true;
        sol[x][y] = 0; // backtrack
        return false;
    }

    public static void main(String args[]) {
        int maze[][] = { {1, 1, 1, 0, 1, 1, 1},
                         {1, 1, 1, 0, 1, 0, 0},
                         {1, 0, 1, 0, 1, 1, 0},
                         {1, 1, 1, 1, 1, 1, 0},
                         {1, 0, 1, 0, 1, 1, 1} };
        RatInMaze rat = new RatInMaze(maze.length, maze[0].length);
        if (rat.run(maze, 0, 0))
            Arrays.stream(rat.sol).map(Arrays::toString).forEach(System.out::println);
        else
            System.out.println("No way to the cheese");
    }
}
