// Mazetrace: dijkstra. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: java MazeDijkstra.java

import java.util.*;

public class MazeDijkstra {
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

  record Entry(double score, int turn, Cell cell) {}

  // A tie goes to the earlier push.
  static Queue<Entry> queue = new PriorityQueue<>(
      Comparator.comparingDouble(Entry::score)
          .thenComparingInt(Entry::turn));
  static int pushes = 0;
  static Map<Cell, Cell> cameFrom = new HashMap<>();
  static Map<Cell, Double> costSoFar = new HashMap<>();

  // The lowest cost of reaching a cell that has been found so far.
  static double knownCost(Cell cell) {
    return costSoFar.getOrDefault(cell, Double.POSITIVE_INFINITY);
  }

  static boolean isMud(Cell cell) {
    return false; // This maze has none.
  }

  // What a move costs: 1, or 5 if it enters mud.
  static double price(Cell cell, Cell near) {
    return isMud(near) ? 5 : 1;
  }

  static void push(Cell cell, double score) {
    queue.add(new Entry(score, pushes++, cell));
  }

  static Cell popLowest() {
    return queue.remove().cell;
  }

  // The listing begins.
  static List<Cell> search() {
    costSoFar.put(START, 0.0);  // @start
    push(START, 0);  // @start
    while (!queue.isEmpty()) {
      Cell cell = popLowest();  // @discard @visit @goal
      if (!isOpen(cell))  // @discard
        continue;  // @discard
      if (cell.equals(GOAL)) {  // @goal
        mark(cell, 6);  // @goal
        return followBack();
      }
      mark(cell, 2);  // @visit
      double soFar = costSoFar.get(cell);
      for (Cell near : neighbours(cell)) {
        if (!isOpen(near)) continue;  // @look
        double cost = soFar + price(cell, near);
        if (cost < knownCost(near)) {  // @look
          costSoFar.put(near, cost);  // @push
          cameFrom.put(near, cell);  // @push
          push(near, cost);  // @push
        }
      }
    }
    return List.of();  // @empty
  }

  static List<Cell> followBack() {
    var route = new LinkedList<>(List.of(GOAL));
    Cell cell = GOAL;
    while (!cell.equals(START)) {
      cell = cameFrom.get(cell);  // @follow
      route.addFirst(cell);  // @follow
    }
    return route;  // @done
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
