public class BugNoLowerBound {
    static int[][] maze = {
        {0, 0, 1, 0, 0, 0, 0},
        {0, 1, 1, 0, 1, 1, 0},
        {0, 0, 0, 0, 1, 0, 0},
        {0, 0, 1, 0, 0, 0, 1},
        {0, 1, 1, 0, 1, 0, 0}
    };

    public static boolean solve(int r, int c) {
        if (r >= maze.length || c >= maze[0].length) return false;
        if (maze[r][c] != 0) return false;
        maze[r][c] = 2;
        if (r == 4 && c == 6) return true;
        return solve(r, c + 1) || solve(r + 1, c) || solve(r - 1, c) || solve(r, c - 1);
    }

    public static void main(String[] args) {
        System.out.println("Solved: " + solve(0, 0));
    }
}
