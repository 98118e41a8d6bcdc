// The WebAssembly build in Node, without its book, behind the line protocol of scripts/compare.
// Like the native command, it reads a whole batch before it solves any of it.

import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { load } from "../build-web/site/claimeven/index.js";

const claimeven = await load();
const create = () => claimeven.createSolver({ memoryMib: 128, book: false });

function solveAll(games, cold) {
  let solver = create();
  const answers = games.map((columns) => {
    if (cold) {
      solver.free();
      solver = create();
    }
    const start = performance.now();
    const score = solver.solve(columns);
    return { score, microseconds: 1000 * (performance.now() - start) };
  });
  solver.free();
  return answers;
}

/** The positions from ply 20 on of seeded random games. */
function randomEndings(count) {
  const endings = [];
  for (let seed = 1; endings.length < count; ) {
    const game = [];
    for (let now = claimeven.position(game); !now.isOver; now = claimeven.position(game)) {
      if (game.length >= 20) endings.push([...game]);
      seed = (seed * 48271) % 2147483647;
      game.push(now.legalMoves[seed % now.legalMoves.length]);
    }
  }
  return endings;
}

const names = (await text(process.stdin)).split("\n").filter(Boolean).map((line) => line.split(" ")[0]);
const games = names.map((moves) => claimeven.parseMoves(moves));

// Node compiles code well only once it has run for a while, and does so in the background.
const endings = randomEndings(5000);
for (let round = 0; round < 8; round += 1) solveAll(endings, false);
await setTimeout(500);

for (const [index, { score, microseconds }] of solveAll(games, process.argv.includes("--cold")).entries()) {
  console.log(names[index], score, 0, microseconds);
}
