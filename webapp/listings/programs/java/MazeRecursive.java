// Mazetrace: recursive. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: java MazeRecursive.java

public class MazeRecursive {
  static final int ROWS = 8, COLS = 7;
  static int[][] maze = {
    {1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 0, 0, 1},
    {1, 0, 0, 1, 0, 0, 1},
    {1, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 0, 0, 1},
    {1, 1, 0, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1},
  };
  static final int START_ROW = 1, START_COL = 1;
  static final int GOAL_ROW = 6, GOAL_COL = 5;

  // The order: down, right, up, left.
  static final int[] DR = {1, 0, -1, 0};
  static final int[] DC = {0, 1, 0, -1};

  // The listing begins.
  static boolean solve(int row, int col) {
    if (row == GOAL_ROW && col == GOAL_COL) {
      maze[row][col] = 6;  // @goal
      return true;  // @goal
    }
    maze[row][col] = 2;  // @enter
    for (int way = 0; way < 4; way++) {
      int r = row + DR[way], c = col + DC[way];
      if (isOpen(r, c))  // @look
        if (solve(r, c))  // @call
          return true;  // @return
    }
    maze[row][col] = 3;  // @dead
    return false;  // @dead
  }

  static boolean isOpen(int r, int c) {
    if (r < 0 || r >= ROWS) return false;
    if (c < 0 || c >= COLS) return false;
    return maze[r][c] == 0;
  }
  // The listing ends.

  public static void main(String[] args) {
    boolean found = solve(START_ROW, START_COL);
    System.out.println(found ? "Found a route." : "Found no route.");
    for (int[] row : maze) {
      StringBuilder line = new StringBuilder();
      for (int digit : row) line.append(digit).append(' ');
      System.out.println(line.toString().trim());
    }
  }
}
