public class NoRouteCaught {
    static char[][] maze = {
        {'S',' ',' ',' ','X',' ',' ',' '},
        {' ',' ',' ',' ',' ','X',' ',' '},
        {' ','X',' ',' ','X',' ',' ','X'},
        {' ',' ','X',' ',' ','X','X','X'},
        {' ','X','X',' ',' ','X',' ','X'},
        {'X',' ','X',' ',' ','X','F','X'}
    };

    static boolean move(int row, int col) {
        try {
            if (maze[row][col] == 'F') return true;
            if (maze[row][col] != ' ' && maze[row][col] != 'S') return false;
        } catch (ArrayIndexOutOfBoundsException e) {
            return false; // off the board
        }
        maze[row][col] = '*';
        if (move(row - 1, col) || move(row, col + 1) || move(row + 1, col) || move(row, col - 1)) {
            return true;
        }
        maze[row][col] = '.';
        return false;
    }

    public static void main(String[] args) {
        boolean solved = move(0, 0);
        for (char[] row : maze) System.out.println(new String(row));
        System.out.println(solved ? "Finished!" : "The finish cannot be reached.");
    }
}
