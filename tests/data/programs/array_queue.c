#include <stdio.h>
#define MAX_ROW 5
#define MAX_COL 5
struct point { int row, col, predecessor; } queue[512];
int head = 0, tail = 0;
void enqueue(struct point p) { queue[tail++] = p; }
struct point dequeue(void) { return queue[head++]; }
int is_empty(void) { return head == tail; }
int maze[MAX_ROW][MAX_COL] = {
    0, 1, 0, 0, 0,
    0, 0, 0, 1, 0,
    1, 0, 1, 0, 0,
    0, 0, 0, 1, 0,
    0, 1, 0, 0, 0,
};
void visit(int row, int col) {
    struct point next = { row, col, head - 1 };
    maze[row][col] = 2;
    enqueue(next);
}
int main(void) {
    struct point p = { 0, 0, -1 };
    maze[p.row][p.col] = 2;
    enqueue(p);
    while (!is_empty()) {
        p = dequeue();
        if (p.row == MAX_ROW - 1 && p.col == 2) break;
        if (p.col + 1 < MAX_COL && maze[p.row][p.col + 1] == 0) visit(p.row, p.col + 1);
        if (p.row + 1 < MAX_ROW && maze[p.row + 1][p.col] == 0) visit(p.row + 1, p.col);
        if (p.col - 1 >= 0 && maze[p.row][p.col - 1] == 0) visit(p.row, p.col - 1);
        if (p.row - 1 >= 0 && maze[p.row - 1][p.col] == 0) visit(p.row - 1, p.col);
    }
    return 0;
}
