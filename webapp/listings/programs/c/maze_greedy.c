// Mazetrace: greedy. It prints the final map:
// 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
// Run it with: cc maze_greedy.c && ./a.out

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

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

// The cost of reaching the goal if there were no walls and no mud.
double distance(Cell cell) {
  int down = abs(cell / COLS - GOAL_ROW), across = abs(cell % COLS - GOAL_COL);
  return down + across;
}

Cell came_from[CELLS];
bool queued[CELLS];

// The queue is a heap: entry i goes before entries 2i + 1 and 2i + 2.
typedef struct { double score; int turn; Cell cell; } Entry;
Entry queue[CELLS];
int waiting = 0, pushes = 0;

// A tie goes to the earlier push.
bool before(Entry a, Entry b) {
  if (a.score != b.score) return a.score < b.score;
  return a.turn < b.turn;
}

void push(Cell cell, double score) {
  Entry entry = {score, pushes++, cell};
  int i = waiting++;
  for (; i > 0 && before(entry, queue[(i - 1) / 2]); i = (i - 1) / 2)
    queue[i] = queue[(i - 1) / 2];
  queue[i] = entry;
}

Cell pop_lowest(void) {
  Cell lowest = queue[0].cell;
  Entry last = queue[--waiting];
  int i = 0;
  for (int child = 1; child < waiting; child = 2 * i + 1) {
    if (child + 1 < waiting && before(queue[child + 1], queue[child])) child++;
    if (before(last, queue[child])) break;
    queue[i] = queue[child];
    i = child;
  }
  queue[i] = last;
  return lowest;
}

int follow_back(void);

// The listing begins.
int search(void) {
  push(START, distance(START));  // @start
  while (waiting > 0) {
    Cell cell = pop_lowest();  // @visit @goal
    if (cell == GOAL) {  // @goal
      mark(cell, 6);  // @goal
      return follow_back();
    }
    mark(cell, 2);  // @visit
    for (int way = 0; way < 4; way++) {
      Cell near = neighbour(cell, way);
      if (!is_open(near)) continue;  // @look
      if (!queued[near]) {  // @look
        queued[near] = true;  // @push
        came_from[near] = cell;  // @push
        push(near, distance(near));  // @push
      }
    }
  }
  return 0;  // @empty
}

int follow_back(void) {
  Cell cell = GOAL;
  route[length++] = cell;
  while (cell != START) {
    cell = came_from[cell];  // @follow
    route[length++] = cell;  // @follow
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
