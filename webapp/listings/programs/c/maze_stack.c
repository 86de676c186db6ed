// Mazetrace: stack. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: cc maze_stack.c && ./a.out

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

const Cell OUTSIDE = -1;

Cell neighbour(Cell cell, int way) {
  int r = cell / COLS + DR[way], c = cell % COLS + DC[way];
  bool inside = r >= 0 && r < ROWS && c >= 0 && c < COLS;
  return inside ? r * COLS + c : OUTSIDE;
}

bool is_open(Cell cell) {
  return cell != OUTSIDE && maze[cell / COLS][cell % COLS] == 0;
}

bool is_beside_goal(Cell cell) {
  for (int way = 0; way < 4; way++)
    if (neighbour(cell, way) == GOAL) return true;
  return false;
}

enum { VISITED = 2, CUT = 3, REACHED = 6 };
Cell stack[4 * CELLS]; // Each of its neighbours may push a cell.
Cell visits[CELLS];
int place[CELLS]; // Where each cell stands in the visit list.
bool listed[CELLS];
int top = 0, count = 0;

void visit(Cell cell, int digit) {
  mark(cell, digit);
  listed[cell] = true;
  place[cell] = count;
  visits[count++] = cell;
}

// The first place in the visit list that holds a neighbour.
int earliest_neighbour(Cell cell) {
  int first = count;
  for (int way = 0; way < 4; way++) {
    Cell near = neighbour(cell, way);
    if (near != OUTSIDE && listed[near] && place[near] < first)
      first = place[near];
  }
  return first;
}

int cut_detours(void);

// The listing begins.
int search(void) {
  if (START == GOAL) {  // @already
    route[length++] = GOAL;  // @already
    return length;  // @already
  }
  stack[top++] = START;
  while (top > 0) {
    Cell cell = stack[--top];  // @discard @visit
    if (!is_open(cell))  // @discard
      continue;  // @discard
    visit(cell, VISITED);  // @visit
    if (is_beside_goal(cell)) {  // @goal
      visit(GOAL, REACHED);  // @goal
      return cut_detours();
    }
    for (int way = 0; way < 4; way++) {
      Cell near = neighbour(cell, way);
      if (is_open(near))  // @look
        stack[top++] = near;  // @push
    }
  }
  return 0;  // @empty
}

int cut_detours(void) {
  Cell cell = GOAL;
  route[length++] = cell;
  while (cell != START) {
    int at = place[cell];
    int first = earliest_neighbour(cell);  // @keep @cut
    while (--at > first)  // @cut
      mark(visits[at], CUT);  // @cut
    cell = visits[first];  // @keep @cut
    route[length++] = cell;  // @keep @cut
  }
  return length;  // @done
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
