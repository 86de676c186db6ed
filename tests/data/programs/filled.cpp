#include <vector>
std::vector<std::vector<int>> g;
bool f(int r, int c) { if (r == 6 && c == 5) return true; if (g[r][c]) return false; g[r][c] = 2; return f(r+1,c) || f(r,c+1); }
int main() { g.assign(8, std::vector<int>(7, 0)); std::fill(g[0].begin(), g[0].end(), 1); std::fill(g[7].begin(), g[7].end(), 1);
for (auto& row : g) row[0] = row[6] = 1; g[3][1] = g[3][2] = 1; f(1, 1); }
