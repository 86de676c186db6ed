import java.util.*;

public class Main {
    static int n, m;
    static char[][] g;
    static int[][] dis;
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};

    static int bfs(int sx, int sy) {
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{sx, sy});
        dis[sx][sy] = 0;
        while (!q.isEmpty()) {
            int[] t = q.remove();
            for (int i = 0; i < 4; i++) {
                int x = t[0] + dx[i], y = t[1] + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                if (g[x][y] == '*' || dis[x][y] != -1) continue;
                dis[x][y] = dis[t[0]][t[1]] + 1;
                if (g[x][y] == 'T') return dis[x][y];
                q.add(new int[]{x, y});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        g = new char[n][];
        dis = new int[n][m];
        for (int i = 0; i < n; i++) {
            g[i] = sc.next().toCharArray();
            Arrays.fill(dis[i], -1);
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (g[i][j] == 'S') System.out.println(bfs(i, j));
        sc.close();
    }
}
