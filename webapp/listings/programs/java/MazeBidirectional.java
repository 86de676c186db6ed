// Mazetrace: bidirectional. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: java MazeBidirectional.java

import java.util.*;

public class MazeBidirectional {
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

  static boolean isOpen(Cell cell) {
    return isOpen(cell.row, cell.col);
  }

  static List<Cell> neighbours(Cell cell) {
    List<Cell> cells = new ArrayList<>();
    for (int way = 0; way < 4; way++)
      cells.add(new Cell(cell.row + DR[way], cell.col + DC[way]));
    return cells;
  }

  static final int FROM_START = 0, FROM_GOAL = 1; // The two sides.
  static List<Queue<Cell>> queues = List.of(new ArrayDeque<>(), new ArrayDeque<>());
  // The side that saw each cell first.
  static Map<Cell, Integer> seenBy = new HashMap<>();
  static Map<Cell, Cell> cameFrom = new HashMap<>();

  static void push(Cell cell, int side) {
    seenBy.put(cell, side);
    queues.get(side).add(cell);
  }

  static int waiting(int side) {
    return queues.get(side).size();
  }

  // The listing begins.
  static List<Cell> search() {
    if (START.equals(GOAL))  // @already
      return List.of(GOAL);  // @already
    push(START, FROM_START);  // @from-start
    push(GOAL, FROM_GOAL);  // @from-goal
    int side = FROM_START;
    while (waiting(0) > 0 && waiting(1) > 0) {
      List<Cell> route = visitRing(side);
      if (!route.isEmpty()) return route;
      side = 1 - side;
    }
    return List.of();  // @empty
  }

  static List<Cell> visitRing(int side) {
    for (int n = waiting(side); n > 0; n--) {
      Cell cell = queues.get(side).remove();  // @visit
      mark(cell, 2);  // @visit
      for (Cell near : neighbours(cell)) {
        if (!isOpen(near)) continue;  // @look
        if (!seenBy.containsKey(near)) {  // @look
          cameFrom.put(near, cell);  // @push
          push(near, side);  // @push
        }
        if (seenBy.get(near) != side) {  // @look
          mark(near, 2);  // @meet
          return join(cell, near);
        }
      }
    }
    return List.of();
  }

  static List<Cell> join(Cell a, Cell b) {
    if (seenBy.get(a) == FROM_GOAL)
      return join(b, a);
    List<Cell> route = branch(a);
    Collections.reverse(route);
    route.addAll(branch(b));
    return route;  // @done
  }

  static List<Cell> branch(Cell cell) {
    List<Cell> cells = new ArrayList<>();
    while (cell != null) {
      cells.add(cell);  // @follow
      cell = cameFrom.get(cell);
    }
    return cells;
  }
  // The listing ends.

  public static void main(String[] args) {
    List<Cell> route = search();
    draw(route);
    boolean found = !route.isEmpty();
    System.out.println(found ? "Found a route." : "Found no route.");
    for (int[] row : maze) {
      StringBuilder line = new StringBuilder();
      for (int digit : row) line.append(digit).append(' ');
      System.out.println(line.toString().trim());
    }
  }
}
