// Mazetrace: wall-follower. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: java MazeWallFollower.java

import java.util.*;

public class MazeWallFollower {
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

  // It remembers nothing, so only a wall stops it.
  static boolean isOpen(Cell cell) {
    int r = cell.row, c = cell.col;
    return r >= 0 && r < ROWS && c >= 0 && c < COLS && maze[r][c] != 1;
  }

  // A way is a place in DR and DC.
  static final int NONE = -1;

  static Cell ahead(Cell cell, int way) {
    return new Cell(cell.row + DR[way], cell.col + DC[way]);
  }

  static int wayOf(int dr, int dc) {
    int way = 0;
    while (DR[way] != dr || DC[way] != dc) way++;
    return way;
  }

  static int turnRight(int way) {
    return wayOf(DC[way], -DR[way]);
  }

  static int turnLeft(int way) {
    return wayOf(-DC[way], DR[way]);
  }

  // The walker needs neither of these. They let us keep its route, and stop it when it circles.
  static List<Cell> route = new ArrayList<>();
  static boolean[][][] stood = new boolean[4][ROWS][COLS];

  static boolean onRoute(Cell cell) {
    return maze[cell.row][cell.col] == 2;
  }

  static void addToRoute(Cell cell, int digit) {
    mark(cell, digit);
    route.add(cell);
  }

  static Cell lastButOne() {
    return route.get(route.size() - 2);
  }

  // How many cells follow this one on the route.
  static int cellsAfter(Cell cell) {
    return route.size() - 1 - route.lastIndexOf(cell);
  }

  static void dropLast(int cells) {
    for (; cells > 0; cells--) mark(route.remove(route.size() - 1), 3);
  }

  // The listing begins.
  static String walk() {
    Cell cell = START;
    int facing = 0;
    while (true) {
      if (cell.equals(GOAL)) {  // @goal
        addToRoute(cell, 6);  // @goal
        return "Found a route.";  // @done
      }
      if (!onRoute(cell))  // @enter
        addToRoute(cell, 2);  // @enter
      else if (cell.equals(lastButOne()))  // @back
        dropLast(1);  // @back
      else {
        int loop = cellsAfter(cell);  // @cross
        dropLast(loop);  // @cut
      }
      if (stood[facing][cell.row][cell.col])  // @circles
        return "It went round in circles.";  // @circles
      stood[facing][cell.row][cell.col] = true;
      facing = firstOpen(cell, facing);
      if (facing == NONE)  // @stuck
        return "Found no route.";  // @stuck
      cell = ahead(cell, facing);
    }
  }

  static int firstOpen(Cell cell, int facing) {
    int way = turnRight(facing);
    for (int tries = 0; tries < 4; tries++) {
      Cell near = ahead(cell, way);
      if (isOpen(near)) return way;  // @look
      way = turnLeft(way);
    }
    return NONE;
  }
  // The listing ends.

  public static void main(String[] args) {
    System.out.println(walk());
    draw(route.contains(GOAL) ? route : List.of());
    for (int[] row : maze) {
      StringBuilder line = new StringBuilder();
      for (int digit : row) line.append(digit).append(' ');
      System.out.println(line.toString().trim());
    }
  }
}
