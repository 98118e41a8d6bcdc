// The WebAssembly build in Node, without its book, behind the line protocol of scripts/compare.

import { createInterface } from "node:readline";
import { load } from "../build-web/site/claimeven/index.js";

const claimeven = await load();
const create = () => claimeven.createSolver({ memoryMib: 128, book: false });

// Node compiles code well only once it has run for a while.
let solver = create();
for (let round = 0; round < 20_000; round += 1) solver.solve("226744515337");
solver.free();
solver = create();
for await (const line of createInterface({ input: process.stdin })) {
  const [moves] = line.split(" ");
  const columns = claimeven.parseMoves(moves);
  if (process.argv.includes("--cold")) {
    solver.free();
    solver = create();
  }
  const start = performance.now();
  const score = solver.solve(columns);
  console.log(moves, score, 0, 1000 * (performance.now() - start));
}
