// The WebAssembly build in Node, without its book, behind the line protocol of scripts/compare.

import { createInterface } from "node:readline";
import { load } from "../build-web/site/claimeven/index.js";

const claimeven = await load();
const create = () => claimeven.createSolver({ memoryMib: 128, book: false });
let solver = create();
for await (const line of createInterface({ input: process.stdin })) {
  const [moves] = line.split(" ");
  if (process.argv.includes("--cold")) {
    solver.free();
    solver = create();
  }
  const start = performance.now();
  const score = solver.solve(moves);
  console.log(moves, score, 0, 1000 * (performance.now() - start));
}
