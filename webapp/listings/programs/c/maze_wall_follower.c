// Mazetrace: wall-follower. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: cc maze_wall_follower.c && ./a.out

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

Cell ahead(Cell cell, int way) {
  int r = cell / COLS + DR[way], c = cell % COLS + DC[way];
  bool inside = r >= 0 && r < ROWS && c >= 0 && c < COLS;
  return inside ? r * COLS + c : OUTSIDE;
}

// It remembers nothing, so only a wall stops it.
bool is_open(Cell cell) {
  return cell != OUTSIDE && maze[cell / COLS][cell % COLS] != 1;
}

// A way is a place in DR and DC.
enum { NONE = -1 };

int way_of(int dr, int dc) {
  int way = 0;
  while (DR[way] != dr || DC[way] != dc) way++;
  return way;
}

int turn_right(int way) {
  return way_of(DC[way], -DR[way]);
}

int turn_left(int way) {
  return way_of(-DC[way], DR[way]);
}

// The walker needs neither this nor the route. It lets us stop the walk when it circles.
bool stood[CELLS][4];

bool on_route(Cell cell) {
  return maze[cell / COLS][cell % COLS] == 2;
}

void add_to_route(Cell cell, int digit) {
  mark(cell, digit);
  route[length++] = cell;
}

// How many cells follow this one on the route.
int cells_after(Cell cell) {
  int cells = 0;
  while (route[length - 1 - cells] != cell) cells++;
  return cells;
}

void drop_last(int cells) {
  for (; cells > 0; cells--) mark(route[--length], 3);
}

int first_open(Cell cell, int facing);

// The listing begins.
const char *walk(void) {
  Cell cell = START;
  int facing = 0;
  while (true) {
    if (cell == GOAL) {  // @goal
      add_to_route(cell, 6);  // @goal
      return "Found a route.";  // @done
    }
    if (!on_route(cell))  // @enter
      add_to_route(cell, 2);  // @enter
    else if (cell == route[length - 2])  // @back
      drop_last(1);  // @back
    else {
      int loop = cells_after(cell);  // @cross
      drop_last(loop);  // @cut
    }
    if (stood[cell][facing])  // @circles
      return "It went round in circles.";  // @circles
    stood[cell][facing] = true;
    facing = first_open(cell, facing);
    if (facing == NONE)  // @stuck
      return "Found no route.";  // @stuck
    cell = ahead(cell, facing);
  }
}

int first_open(Cell cell, int facing) {
  int way = turn_right(facing);
  for (int tries = 0; tries < 4; tries++) {
    Cell near = ahead(cell, way);
    if (is_open(near)) return way;  // @look
    way = turn_left(way);
  }
  return NONE;
}
// The listing ends.

int main(void) {
  puts(walk());
  if (route[length - 1] != GOAL) length = 0;
  draw();
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++)
      printf("%d%c", maze[r][c], c + 1 < COLS ? ' ' : '\n');
  return 0;
}
