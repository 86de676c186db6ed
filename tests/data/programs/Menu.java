import java.util.Scanner;
public class Menu {
    static int[][] map = new int[8][7];
    static void init() {
        int i = 0;
        while (i < 8) { map[i][0] = 1; map[i][6] = 1; i++; }
        for (int j = 0; j < 7; j++) map[0][j] = map[7][j] = 1;
        int[][] blocks = {{3, 1}, {3, 2}};
        for (int[] b : blocks) map[b[0]][b[1]] = 1;
    }
    static boolean go(int r, int c) {
        if (r == 4 && c == 5) return true;
        if (map[r][c] != 0) return false;
        map[r][c] = 5;
        return go(r + 1, c) || go(r, c + 1) || go(r - 1, c) || go(r, c - 1);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            switch (in.nextInt()) {
                case 1: init(); go(1, 1); break;
                case 0: return;
            }
        }
    }
}
