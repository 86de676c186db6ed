// Mazetrace: recursive. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: cc maze_recursive.c && ./a.out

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

bool is_open(int r, int c);

// The listing begins.
bool solve(int row, int col) {
  if (row == GOAL_ROW && col == GOAL_COL) {
    maze[row][col] = 6;  // @goal
    return true;  // @goal
  }
  maze[row][col] = 2;  // @enter
  for (int way = 0; way < 4; way++) {
    int r = row + DR[way], c = col + DC[way];
    if (is_open(r, c))  // @look
      if (solve(r, c))  // @call
        return true;  // @return
  }
  maze[row][col] = 3;  // @dead
  return false;  // @dead
}

bool is_open(int r, int c) {
  if (r < 0 || r >= ROWS) return false;
  if (c < 0 || c >= COLS) return false;
  return maze[r][c] == 0;
}
// The listing ends.

int main(void) {
  bool found = solve(START_ROW, START_COL);
  puts(found ? "Found a route." : "Found no route.");
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++)
      printf("%d%c", maze[r][c], c + 1 < COLS ? ' ' : '\n');
  return 0;
}
