const dir = 'DLRU'
const dr = [1, 0, 0, -1], dc = [0, -1, 1, 0]
const isValid = (r, c, n, maze) => r >= 0 && c >= 0 && r < n && c < n && maze[r][c] === 1
const findPath = (r, c, maze, path, res) => {
  const n = maze.length
  if (r === n - 1 && c === n - 1) { res.push(path); return }
  maze[r][c] = 0
  for (let i = 0; i < 4; i++) {
    const nr = r + dr[i], nc = c + dc[i]
    if (isValid(nr, nc, n, maze)) findPath(nr, nc, maze, path + dir[i], res)
  }
  maze[r][c] = 1
}
function ratInMaze(maze) {
  const result = []
  if (maze[0][0] === 1) findPath(0, 0, maze, '', result)
  return result.sort()
}
console.log(ratInMaze([
    [1, 0, 1, 1, 1],
    [1, 1, 1, 0, 1],
    [0, 1, 0, 1, 1],
    [1, 1, 1, 0, 1],
    [1, 0, 1, 1, 1]
]).join(' '))
