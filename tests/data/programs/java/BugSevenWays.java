public class BugSevenWays {
    static int[][] g = {{0,1,0,0},{1,0,1,0},{0,1,0,0},{0,0,0,0}};
    static int[] dx = {-1,-1,0,1,1,1,0,-1}, dy = {0,1,1,1,0,-1,-1,-1};
    static boolean[][] vis = new boolean[4][4];
    static boolean dfs(int x, int y) {
        if (x == 0 && y == 0) return true;
        vis[x][y] = true;
        for (int k = 0; k < 7; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a >= 0 && b >= 0 && a < 4 && b < 4 && g[a][b] == 0 && !vis[a][b] && dfs(a, b)) return true;
        }
        return false;
    }
    public static void main(String[] args) { System.out.println(dfs(3, 3)); }
}
