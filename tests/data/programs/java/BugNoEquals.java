import java.util.*;

public class BugNoEquals {
    static class Cell {
        int row, col;
        Cell(int row, int col) { this.row = row; this.col = col; }
    }

    public static void main(String[] args) {
        int[][] maze = {
            {1, 1, 1, 1, 1, 1, 1, 1},
            {1, 0, 1, 1, 0, 0, 0, 1},
            {1, 0, 1, 0, 0, 1, 0, 1},
            {1, 0, 0, 0, 0, 1, 0, 1},
            {1, 1, 0, 0, 1, 0, 0, 1},
            {1, 0, 1, 1, 0, 1, 0, 1},
            {1, 1, 1, 1, 1, 1, 1, 1}
        };
        int[][] dirs = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
        Set<Cell> visited = new HashSet<>();
        Stack<Cell> stack = new Stack<>();
        stack.push(new Cell(1, 1));
        while (!stack.empty()) {
            Cell cur = stack.pop();
            if (cur.row == 5 && cur.col == 6) {
                System.out.println("Found the exit");
                return;
            }
            visited.add(cur);
            for (int[] d : dirs) {
                Cell next = new Cell(cur.row + d[0], cur.col + d[1]);
                if (maze[next.row][next.col] == 0 && !visited.contains(next)) {
                    stack.push(next);
                }
            }
        }
        System.out.println("No exit");
    }
}
