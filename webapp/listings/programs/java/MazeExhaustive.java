// Mazetrace: exhaustive. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// The work grows exponentially: on an open maze, do not wait for it.
// Run it with: java MazeExhaustive.java

import java.util.*;

public class MazeExhaustive {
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

  record Cell(int row, int col) {} // Records need Java 16 or later.

  static final Cell START = new Cell(START_ROW, START_COL);
  static final Cell GOAL = new Cell(GOAL_ROW, GOAL_COL);

  static boolean isOpen(int r, int c) {
    return r >= 0 && r < ROWS && c >= 0 && c < COLS && maze[r][c] == 0;
  }

  static void mark(Cell cell, int digit) {
    maze[cell.row][cell.col] = digit;
  }

  // Only the route keeps its 2s. Every other visited cell becomes 3.
  static void draw(List<Cell> route) {
    for (int[] row : maze)
      for (int c = 0; c < COLS; c++)
        if (row[c] == 2) row[c] = 3;
    for (Cell cell : route) mark(cell, cell.equals(GOAL) ? 6 : 2);
  }

  static Deque<Cell> path = new ArrayDeque<>();
  static List<Cell> best = List.of();
  static boolean[][] seen = new boolean[ROWS][COLS];

  // The listing begins.
  static void explore(int row, int col) {
    path.addLast(new Cell(row, col));
    seen[row][col] = true;
    if (row == GOAL_ROW && col == GOAL_COL) {  // @goal
      maze[row][col] = 6;  // @goal
      if (best.isEmpty()
          || path.size() < best.size())
        best = List.copyOf(path);  // @best
    } else {
      maze[row][col] = 2;  // @enter
      for (int way = 0; way < 4; way++) {
        int r = row + DR[way], c = col + DC[way];
        if (isOpen(r, c))  // @look
          explore(r, c);  // @call
      }
    }
    maze[row][col] = 0;  // @free
    path.removeLast();  // @free
  }

  static List<Cell> search() {
    explore(START_ROW, START_COL);
    return best;  // @done
  }
  // The listing ends.

  public static void main(String[] args) {
    List<Cell> route = search();
    draw(route);
    boolean found = !route.isEmpty();
    for (int r = 0; r < ROWS; r++)
      for (int c = 0; c < COLS; c++)
        if (seen[r][c] && maze[r][c] == 0) maze[r][c] = 3;
    System.out.println(found ? "Found a route." : "Found no route.");
    for (int[] row : maze) {
      StringBuilder line = new StringBuilder();
      for (int digit : row) line.append(digit).append(' ');
      System.out.println(line.toString().trim());
    }
  }
}
