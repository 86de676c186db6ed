/** Time npm's `pathfinding` on the maze given as JSON on standard input. */

import { readFileSync } from "node:fs";
import PF from "pathfinding";

const { walls, start, goal } = JSON.parse(readFileSync(0, "utf8"));
let [seconds, moves] = [Infinity, 0];
// The best of several runs, so that the compiler has warmed up.
for (let run = 0; run < 5; run++) {
  const began = performance.now();
  const grid = new PF.Grid(walls);
  const route = new PF.BreadthFirstFinder().findPath(start[1], start[0], goal[1], goal[0], grid);
  seconds = Math.min(seconds, (performance.now() - began) / 1000);
  moves = route.length - 1;
}
console.log(JSON.stringify({ seconds, moves }));
