#include <stdlib.h>
int **make(int h, int w) {
    int **g = (int **)malloc(h * sizeof(int *));
    for (int i = 0; i < h; i++) g[i] = (int *)calloc(w, sizeof(int));
    for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) if (!i || !j || i == h - 1 || j == w - 1) g[i][j] = 1;
    return g;
}
int go(int **g, int r, int c) { if (g[r][c]) return 0; if (r == 6 && c == 2) return 1; g[r][c] = 2; return go(g, r + 1, c) || go(g, r, c + 1); }
int main(void) { int **g = make(8, 7); g[3][1] = g[3][2] = 1; return go(g, 1, 1); }
