#include <string.h>
char maze[10][10];
int dfs(int x, int y) { if (x == 3 && y == 5) return 1; if (maze[x][y] != ' ') return 0; maze[x][y] = '.'; return dfs(x+1,y) || dfs(x,y+1); }
int main() { strcpy(maze[0], "#######"); strcpy(maze[1], "#   # #"); strcpy(maze[2], "# #   #"); strcpy(maze[3], "# ### #"); strcpy(maze[4], "#   # #"); strcpy(maze[5], "#######"); dfs(1, 1); }
