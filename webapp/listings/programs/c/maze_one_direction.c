// Mazetrace: one-direction. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// It has a classic mistake in it, on purpose.
// Run it with: cc maze_one_direction.c && ./a.out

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
  bool found = false;
  if (is_open(row + DR[0], col + DC[0]))  // @look
    found = solve(row + DR[0], col + DC[0]);  // @call
  else if (is_open(row + DR[1], col + DC[1]))  // @look @fix if (!found && is_open(row + DR[1], col + DC[1]))
    found = solve(row + DR[1], col + DC[1]);  // @call
  else if (is_open(row + DR[2], col + DC[2]))  // @look @fix if (!found && is_open(row + DR[2], col + DC[2]))
    found = solve(row + DR[2], col + DC[2]);  // @call
  else if (is_open(row + DR[3], col + DC[3]))  // @look @fix if (!found && is_open(row + DR[3], col + DC[3]))
    found = solve(row + DR[3], col + DC[3]);  // @call
  if (found)
    return true;  // @return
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
