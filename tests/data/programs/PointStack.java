import java.util.*;
public class PointStack {
    static class Cell {
        final int x, y;
        Cell(int x, int y) { this.x = x; this.y = y; }
        @Override public boolean equals(Object o) {
            if (!(o instanceof Cell)) return false;
            Cell c = (Cell) o;
            return x == c.x && y == c.y;
        }
    }
    enum Dir { UP(0, -1), DOWN(0, 1), LEFT(-1, 0), RIGHT(1, 0);
        final int dx, dy;
        Dir(int dx, int dy) { this.dx = dx; this.dy = dy; } }
    private static final int[][] MAP = {
    {1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1},
    {1, 0, 0, 0, 1, 0, 1},
    {1, 1, 1, 1, 1, 1, 1}
};
    public static void main(String[] args) {
        Cell from = new Cell(2, 6), to = new Cell(3, 1);
        Deque<Cell> stack = new ArrayDeque<>();
        Set<Cell> seen = new HashSet<>();
        stack.push(from);
        while (!stack.isEmpty()) {
            Cell c = stack.pop();
            if (c.equals(to)) { System.out.println("found"); return; }
            for (Dir d : Dir.values()) {
                Cell n = new Cell(c.x + d.dx, c.y + d.dy);
                if (MAP[n.y][n.x] == 0 && seen.add(n)) stack.push(n);
            }
        }
    }
}
