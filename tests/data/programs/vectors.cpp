#include <vector>
#include <queue>
using namespace std;
class Maze {
    vector<vector<int>> cells;
    int rows, cols;
public:
    Maze(int r, int c) : cells(r, vector<int>(c, 0)), rows(r), cols(c) {}
    void wall(int r, int c) { cells[r][c] = 1; }
    void border();
    int bfs(pair<int,int> s, pair<int,int> t);
};
void Maze::border() {
    for (int i = 0; i < rows; ++i) cells[i][0] = cells[i][cols - 1] = 1;
    fill(cells[0].begin(), cells[0].end(), 1);
    for (size_t j = 0; j < cells[0].size(); ++j) cells[rows - 1][j] = 1;
}
int Maze::bfs(pair<int,int> s, pair<int,int> t) {
    vector<vector<int>> d(rows, vector<int>(cols, -1));
    queue<pair<int,int>> q;
    q.push(s); d[s.first][s.second] = 0;
    const int dr[4] = {1,0,-1,0}, dc[4] = {0,1,0,-1};
    while (!q.empty()) {
        auto [r, c] = q.front(); q.pop();
        if (make_pair(r, c) == t) return d[r][c];
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (cells[a][b] == 1 || d[a][b] != -1) continue;
            d[a][b] = d[r][c] + 1;
            q.emplace(a, b);
        }
    }
    return -1;
}
int main() {
    Maze m(8, 7);
    m.border();
    m.wall(3, 1); m.wall(3, 2);
    return m.bfs({6, 1}, {1, 5});
}
