const N = 10;
const maze = Array.from({length: N}, () => Array.from({length: N}, () => Math.random() < 0.3 ? 1 : 0));
maze[0][0] = 0;
maze[N-1][N-1] = 0;
