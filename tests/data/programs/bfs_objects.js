const maze = [
    [0, 0, 1, 0, 0, 0],
    [1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 0, 1]
];
function shortest(maze, from, to) {
  const queue = [{ ...from, steps: 0 }];
  const seen = maze.map(row => row.map(() => false));
  while (queue.length) {
    const { x, y, steps } = queue.shift();
    if (x === to.x && y === to.y) return steps;
    [[1, 0], [0, 1], [-1, 0], [0, -1]].forEach(([dx, dy]) => {
      const nx = x + dx, ny = y + dy;
      if (maze[ny] && maze[ny][nx] === 0 && !seen[ny][nx]) {
        seen[ny][nx] = true;
        queue.push({ x: nx, y: ny, steps: steps + 1 });
      }
    });
  }
  return -1;
}
console.log(shortest(maze, { x: 3, y: 0 }, { x: 0, y: 4 }));
