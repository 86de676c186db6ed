// Mazetrace: bidirectional. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: cc maze_bidirectional.c && ./a.out

#include <stdbool.h>
#include <stdio.h>

enum { ROWS = 8, COLS = 7 };
int maze[ROWS][COLS] = {
  {1, 1, 1, 1, 1, 1, 1},
  {1, 0, 0, 0, 0, 0, 1},
  {1, 0, 0, 1, 0, 0, 1},
  {1, 0, 1, 0, 0, 0, 1},
  {1, 0, 1, 0, 0, 0, 1},
  {1, 0, 1, 0, 0, 0, 1},
  {1, 1, 0, 0, 0, 0, 1},
  {1, 1, 1, 1, 1, 1, 1},
};
enum { START_ROW = 1, START_COL = 1 };
enum { GOAL_ROW = 6, GOAL_COL = 5 };

// The order: down, right, up, left.
const int DR[4] = {1, 0, -1, 0};
const int DC[4] = {0, 1, 0, -1};

// A cell is one number, so that it can index an array: row * COLS + col.
typedef int Cell;
enum { CELLS = ROWS * COLS };
const Cell START = START_ROW * COLS + START_COL;
const Cell GOAL = GOAL_ROW * COLS + GOAL_COL;

Cell route[CELLS];
int length = 0;

void mark(Cell cell, int digit) {
  maze[cell / COLS][cell % COLS] = digit;
}

// Only the route keeps its 2s. Every other visited cell becomes 3.
void draw(void) {
  for (Cell cell = 0; cell < CELLS; cell++)
    if (maze[cell / COLS][cell % COLS] == 2) mark(cell, 3);
  for (int i = 0; i < length; i++) mark(route[i], 2);
  if (length > 0) mark(GOAL, 6);
}

const Cell OUTSIDE = -1;

Cell neighbour(Cell cell, int way) {
  int r = cell / COLS + DR[way], c = cell % COLS + DC[way];
  bool inside = r >= 0 && r < ROWS && c >= 0 && c < COLS;
  return inside ? r * COLS + c : OUTSIDE;
}

bool is_open(Cell cell) {
  return cell != OUTSIDE && maze[cell / COLS][cell % COLS] == 0;
}

enum { FROM_START, FROM_GOAL }; // The two sides.
Cell queues[2][CELLS], came_from[CELLS];
int front[2], back[2];
bool seen[CELLS];
int seen_by[CELLS]; // The side that saw each cell first.

void push(Cell cell, int side) {
  seen[cell] = true;
  seen_by[cell] = side;
  queues[side][back[side]++] = cell;
}

int waiting(int side) {
  return back[side] - front[side];
}

void reverse_route(void) {
  for (int i = 0, j = length - 1; i < j; i++, j--) {
    Cell cell = route[i];
    route[i] = route[j];
    route[j] = cell;
  }
}

int visit_ring(int side);
int join(Cell a, Cell b);
void add_branch(Cell cell, Cell end);

// The listing begins.
int search(void) {
  if (START == GOAL) {  // @already
    route[length++] = GOAL;  // @already
    return length;  // @already
  }
  push(START, FROM_START);  // @from-start
  push(GOAL, FROM_GOAL);  // @from-goal
  int side = FROM_START;
  while (waiting(0) > 0 && waiting(1) > 0) {
    if (visit_ring(side) > 0) return length;
    side = 1 - side;
  }
  return 0;  // @empty
}

int visit_ring(int side) {
  for (int n = waiting(side); n > 0; n--) {
    Cell cell = queues[side][front[side]++];  // @visit
    mark(cell, 2);  // @visit
    for (int way = 0; way < 4; way++) {
      Cell near = neighbour(cell, way);
      if (!is_open(near)) continue;  // @look
      if (!seen[near]) {  // @look
        came_from[near] = cell;  // @push
        push(near, side);  // @push
      }
      if (seen_by[near] != side) {  // @look
        mark(near, 2);  // @meet
        return join(cell, near);
      }
    }
  }
  return 0;
}

int join(Cell a, Cell b) {
  if (seen_by[a] == FROM_GOAL)
    return join(b, a);
  add_branch(a, START);
  reverse_route();
  add_branch(b, GOAL);
  return length;  // @done
}

void add_branch(Cell cell, Cell end) {
  while (true) {
    route[length++] = cell;  // @follow
    if (cell == end) return;
    cell = came_from[cell];
  }
}
// The listing ends.

int main(void) {
  bool found = search() > 0;
  draw();
  puts(found ? "Found a route." : "Found no route.");
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++)
      printf("%d%c", maze[r][c], c + 1 < COLS ? ' ' : '\n');
  return 0;
}
