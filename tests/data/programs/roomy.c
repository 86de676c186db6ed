#include <stdio.h>
int map[20][20];
int n = 8, m = 7;
int dfs(int x, int y) {
    if (x == 6 && y == 5) return 1;
    if (map[x][y] != 0) return 0;
    map[x][y] = 2;
    return dfs(x + 1, y) || dfs(x, y + 1) || dfs(x - 1, y) || dfs(x, y - 1);
}
int main() {
    for (int i = 0; i < n; i++) map[i][0] = map[i][m - 1] = 1;
    for (int j = 0; j < m; j++) map[0][j] = map[n - 1][j] = 1;
    map[3][1] = map[3][2] = 1;
    printf("%d\n", dfs(1, 1));
}
