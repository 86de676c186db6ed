// Mazetrace: one-direction. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// It has a classic mistake in it, on purpose.
// Run it with: java MazeOneDirection.java

public class MazeOneDirection {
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
    boolean found = false;
    if (isOpen(row + DR[0], col + DC[0]))  // @look
      found = solve(row + DR[0], col + DC[0]);  // @call
    else if (isOpen(row + DR[1], col + DC[1]))  // @look @fix if (!found && isOpen(row + DR[1], col + DC[1]))
      found = solve(row + DR[1], col + DC[1]);  // @call
    else if (isOpen(row + DR[2], col + DC[2]))  // @look @fix if (!found && isOpen(row + DR[2], col + DC[2]))
      found = solve(row + DR[2], col + DC[2]);  // @call
    else if (isOpen(row + DR[3], col + DC[3]))  // @look @fix if (!found && isOpen(row + DR[3], col + DC[3]))
      found = solve(row + DR[3], col + DC[3]);  // @call
    if (found)
      return true;  // @return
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
