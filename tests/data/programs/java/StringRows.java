public class StringRows {
    static String[] maze = {
        "##########",
        "#......###",
        "##..#...E#",
        "#.#.##.###",
        "###.#...##",
        "#S...##.##",
        "##########"
    };
    static boolean[][] wasHere = new boolean[maze.length][maze[0].length()];

    static String solve(int r, int c, String soFar) {
        char ch = maze[r].charAt(c);
        if (ch == 'E') return soFar;
        if (ch == '#' || wasHere[r][c]) return null;
        wasHere[r][c] = true;

        String result = solve(r - 1, c, soFar + "N");
        if (result == null) result = solve(r, c + 1, soFar + "E");
        if (result == null) result = solve(r + 1, c, soFar + "S");
        if (result == null) result = solve(r, c - 1, soFar + "W");
        return result;
    }

    public static void main(String[] args) {
        System.out.println("*** MAZE RUNNER ***");
        int startRow = -1, startCol = -1;
        for (int r = 0; r < maze.length; r++) {
            System.out.println(maze[r]);
            for (int c = 0; c < maze[r].length(); c++) {
                if (maze[r].charAt(c) == 'S') {
                    startRow = r;
                    startCol = c;
                }
            }
        }
        System.out.println("Directions: " + solve(startRow, startCol, ""));
    }
}
