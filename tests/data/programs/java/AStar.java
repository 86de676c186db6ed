import java.util.Comparator;
import java.util.PriorityQueue;

public class AStar {
    enum Dir {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);
        final int dr, dc;
        Dir(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static class Node {
        int g, h;
        int r, c;
        Node parent;
        Node(int r, int c, Node parent) {
            this.r = r;
            this.c = c;
            this.parent = parent;
            g = parent == null ? 0 : parent.g + 1;
            h = Math.abs(GOAL_R - r) + Math.abs(GOAL_C - c);
        }
    }

    static final int GOAL_R = 7, GOAL_C = 8;
    static final boolean X = true, o = false;
    static boolean[][] blocked = {
        {o, o, o, X, X, o, o, o, o, o},
        {o, o, o, o, X, o, X, X, o, o},
        {o, o, o, o, o, o, X, o, X, o},
        {X, o, X, X, o, X, o, o, o, o},
        {X, o, o, o, X, o, o, o, X, o},
        {o, o, o, X, o, X, X, o, o, o},
        {X, o, X, o, o, o, o, o, X, X},
        {X, X, X, o, o, o, o, o, o, o}
    };

    static Node search(int r0, int c0) {
        boolean[][] closed = new boolean[blocked.length][blocked[0].length];
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingInt(n -> n.g + n.h));
        open.add(new Node(r0, c0, null));
        Node best;
        while ((best = open.poll()) != null) {
            if (best.h == 0) return best;
            if (closed[best.r][best.c]) continue;
            closed[best.r][best.c] = true;
            for (Dir d : Dir.values()) {
                int r = best.r + d.dr, c = best.c + d.dc;
                boolean outside = r < 0 || c < 0 || r >= blocked.length || c >= blocked[0].length;
                if (!outside && !blocked[r][c] && !closed[r][c]) open.add(new Node(r, c, best));
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Node last = search(0, 1);
        System.out.println(last == null ? "unreachable" : "cost " + last.g);
        for (Node n = last; n != null; n = n.parent) System.out.print(n.r + "," + n.c + " ");
    }
}
