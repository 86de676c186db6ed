// Mazetrace: exhaustive. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// The work grows exponentially: on an open maze, do not wait for it.
// Run it with: cc maze_exhaustive.c && ./a.out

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
  for (int i = 0; i < length; i++)
    mark(route[i], route[i] == GOAL ? 6 : 2);
}

Cell path[CELLS];
int depth = 0;
bool seen[ROWS][COLS];

bool is_open(int r, int c) {
  return r >= 0 && r < ROWS && c >= 0 && c < COLS && maze[r][c] == 0;
}

void copy_path_to_route(void) {
  for (length = 0; length < depth; length++)
    route[length] = path[length];
}

// The listing begins.
void explore(int row, int col) {
  path[depth++] = row * COLS + col;
  seen[row][col] = true;
  if (row == GOAL_ROW && col == GOAL_COL) {  // @goal
    maze[row][col] = 6;  // @goal
    if (length == 0 || depth < length)
      copy_path_to_route();  // @best
  } else {
    maze[row][col] = 2;  // @enter
    for (int way = 0; way < 4; way++) {
      int r = row + DR[way], c = col + DC[way];
      if (is_open(r, c))  // @look
        explore(r, c);  // @call
    }
  }
  maze[row][col] = 0;  // @free
  depth--;  // @free
}

int search(void) {
  explore(START_ROW, START_COL);
  return length;  // @done
}
// The listing ends.

int main(void) {
  bool found = search() > 0;
  for (Cell cell = 0; cell < CELLS; cell++)
    if (seen[cell / COLS][cell % COLS]) mark(cell, 3);
  draw();
  puts(found ? "Found a route." : "Found no route.");
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++)
      printf("%d%c", maze[r][c], c + 1 < COLS ? ' ' : '\n');
  return 0;
}
