#include <cstdio>
int a[5][6] = {
    {0, 0, 1, 0, 0, 0},
    {1, 0, 1, 0, 1, 0},
    {0, 0, 0, 0, 1, 0},
    {0, 1, 1, 0, 0, 0},
    {0, 0, 0, 1, 0, 1}
};
bool v[10][10]; int best = 999, p = 4, q = 4;
int dx[4] = {0,1,0,-1}, dy[4] = {1,0,-1,0};
void dfs(int x, int y, int step) {
    if (x == p && y == q) { if (step < best) best = step; return; }
    for (int k = 0; k <= 3; k++) {
        int tx = x + dx[k], ty = y + dy[k];
        if (tx < 1 || tx > 5 || ty < 1 || ty > 6) continue;
        if (a[tx-1][ty-1] == 0 && !v[tx][ty]) { v[tx][ty] = 1; dfs(tx, ty, step + 1); v[tx][ty] = 0; }
    }
}
int main() { v[1][2] = 1; dfs(1, 2, 0); printf("%d", best); }
