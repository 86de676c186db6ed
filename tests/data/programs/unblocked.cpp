#include <bits/stdc++.h>
using namespace std;
#define ROW 5
#define COL 6
typedef pair<int, int> Pair;
typedef pair<double, pair<int, int> > pPair;
bool isUnBlocked(int grid[][COL], int row, int col) { if (grid[row][col] == 1) return (true); else return (false); }
bool isDestination(int row, int col, Pair dest) { if (row == dest.first && col == dest.second) return (true); else return (false); }
void aStarSearch(int grid[][COL], Pair src, Pair dest) {
    if (isUnBlocked(grid, src.first, src.second) == false || isUnBlocked(grid, dest.first, dest.second) == false) return;
    bool closedList[ROW][COL];
    memset(closedList, false, sizeof(closedList));
    int i = src.first, j = src.second;
    set<pPair> openList;
    openList.insert(make_pair(0.0, make_pair(i, j)));
    while (!openList.empty()) {
        pPair p = *openList.begin();
        openList.erase(openList.begin());
        i = p.second.first; j = p.second.second;
        closedList[i][j] = true;
        if (isDestination(i - 1, j, dest) == true) { return; }
        else if (closedList[i - 1][j] == false && isUnBlocked(grid, i - 1, j) == true) openList.insert(make_pair(1.0, make_pair(i - 1, j)));
    }
}
int main() {
    /* 1--> The cell is not blocked
       0--> The cell is blocked    */
    int grid[ROW][COL] = {
        {1, 1, 0, 1, 1, 1},
        {1, 0, 0, 1, 0, 1},
        {1, 1, 1, 1, 0, 1},
        {1, 0, 0, 1, 1, 1},
        {1, 1, 1, 0, 0, 1}};
    Pair src = make_pair(4, 0);
    Pair dest = make_pair(0, 1);
    aStarSearch(grid, src, dest);
}
