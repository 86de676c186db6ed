import java.util.ArrayList;
import java.util.List;

public class ListOfXY {
    // 0 = floor, 1 = wall, 2 = target. Careful: it is maze[y][x]!
    static int[][] maze =
        { {1,1,1,1,1,1,1,1,1,1,1,1},
          {1,0,0,0,0,0,0,0,0,0,0,1},
          {1,0,1,0,0,1,1,1,1,1,1,1},
          {1,0,0,0,1,0,0,1,1,0,0,1},
          {1,0,0,1,0,0,0,0,0,0,1,1},
          {1,1,0,0,0,0,0,0,1,0,0,1},
          {1,0,0,0,0,0,0,1,0,0,2,1},
          {1,1,1,1,1,1,1,1,1,1,1,1} };

    static boolean searchPath(int x, int y, List<Integer> path) {
        boolean hit = maze[y][x] == 2;
        if (maze[y][x] == 0) {
            maze[y][x] = 9;
            hit = searchPath(x - 1, y, path) || searchPath(x + 1, y, path)
               || searchPath(x, y - 1, path) || searchPath(x, y + 1, path);
        }
        if (hit) {
            path.add(x);
            path.add(y);
        }
        return hit;
    }

    public static void main(String[] args) {
        List<Integer> path = new ArrayList<Integer>();
        System.out.println(searchPath(1, 1, path) + " " + path);
    }
}
