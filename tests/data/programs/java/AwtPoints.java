import java.awt.Point;
import java.util.*;

public class AwtPoints {
    private static final int[][] LEVEL = {
        {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
        {1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1},
        {1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1},
        {1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1},
        {1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1},
        {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}
    };

    static List<Point> neighbours(Point p) {
        List<Point> list = new ArrayList<>(List.of(
            new Point(p.x + 1, p.y), new Point(p.x - 1, p.y),
            new Point(p.x, p.y + 1), new Point(p.x, p.y - 1)));
        list.removeIf(n -> LEVEL[n.y][n.x] == 1);
        return list;
    }

    public static void main(String[] args) {
        var start = new Point(2, 6);
        var end = new Point(8, 1);
        Map<Point, Point> cameFrom = new HashMap<>();
        Queue<Point> open = new LinkedList<>();
        open.offer(start);
        cameFrom.put(start, null);

        while (!open.isEmpty()) {
            Point current = open.poll();
            if (current.equals(end)) {
                break;
            }
            for (Point next : neighbours(current)) {
                if (!cameFrom.containsKey(next)) {
                    cameFrom.put(next, current);
                    open.offer(next);
                }
            }
        }

        LinkedList<String> path = new LinkedList<>();
        for (Point p = end; p != null; p = cameFrom.get(p)) {
            path.addFirst("(" + p.x + "," + p.y + ")");
        }
        System.out.println(String.join(" ", path));
        System.out.println("Length: " + (path.size() - 1));
    }
}
