public class BugCharIsNotOne {
    static String[] input = {
        "001000011",
        "000011000",
        "101001100",
        "000001000",
        "001110010",
        "001010000"
    };
    static char[][] maze = new char[6][9];

    static boolean dfs(int x, int y) {
        if (x < 0 || x > 5 || y < 0 || y > 8) return false;
        if (maze[x][y] == 1 || maze[x][y] == '*') return false;
        maze[x][y] = '*';
        if (x == 5 && y == 8) return true;
        return dfs(x + 1, y) || dfs(x, y + 1) || dfs(x - 1, y) || dfs(x, y - 1);
    }

    public static void main(String[] args) {
        for (int i = 0; i < 6; i++) maze[i] = input[i].toCharArray();
        System.out.println(dfs(0, 0));
        for (char[] row : maze) System.out.println(row);
    }
}
