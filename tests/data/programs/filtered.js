const maze = `
#######
#...#.#
#.#...#
#.###.#
#...#.#
#######
`.split('\n').filter(l => l.length).map(l => [...l]);
function go(r, c) { if (r === 1 && c === 5) return true; if (maze[r][c] !== '.') return false; maze[r][c] = 'x'; return go(r - 1, c) || go(r, c + 1); }
go(4, 1);
