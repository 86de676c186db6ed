public class AllRoutes {
    private int startI, startJ, endI, endJ;
    private int count = 0;

    public void setStart(int i, int j) { startI = i; startJ = j; }
    public void setEnd(int i, int j) { endI = i; endJ = j; }

    private void visit(int[][] maze, int i, int j) {
        maze[i][j] = 1;
        if (i == endI && j == endJ) {
            System.out.println("Route " + (++count));
            for (int[] line : maze) {
                for (int v : line) System.out.print(v == 2 ? "##" : v == 1 ? "()" : "  ");
                System.out.println();
            }
        } else {
            int[][] around = {{i, j + 1}, {i + 1, j}, {i, j - 1}, {i - 1, j}};
            for (int[] p : around)
                if (maze[p[0]][p[1]] == 0) visit(maze, p[0], p[1]);
        }
        maze[i][j] = 0;
    }

    public static void main(String[] args) {
        int[][] maze = {{2, 2, 2, 2, 2, 2, 2, 2, 2},
                        {2, 0, 0, 0, 0, 0, 0, 0, 2},
                        {2, 0, 2, 2, 0, 2, 2, 0, 2},
                        {2, 0, 2, 0, 0, 0, 2, 0, 2},
                        {2, 0, 2, 0, 2, 0, 2, 0, 2},
                        {2, 0, 0, 0, 2, 0, 0, 0, 2},
                        {2, 2, 2, 2, 2, 2, 2, 2, 2}};
        AllRoutes mouse = new AllRoutes();
        mouse.setStart(1, 1);
        mouse.setEnd(5, 7);
        mouse.visit(maze, mouse.startI, mouse.startJ);
        System.out.println("Routes: " + mouse.count);
    }
}
