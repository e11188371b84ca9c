// Usage: pnpm train broad|thin STEPS SEED. Learns the weights of the beam's heuristic, and writes them
// to src/solvers/engine/weights/. Each of their two parts gets the steps.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { learn } from "./learn.js";

const [shape, ...numbers] = process.argv.slice(2);
const [steps, seed] = numbers.map(Number);
if ((shape !== "broad" && shape !== "thin") || !(steps >= 1 && seed >= 0))
  throw new Error("usage: pnpm train broad|thin STEPS SEED");

let moves = 0;
let cells = 0;
const weights = learn(shape, steps, seed, (step, stepMoves, stepCells) => {
  moves += stepMoves;
  cells += stepCells;
  if (step % Math.ceil(steps / 5) > 0) return;
  process.stderr.write(`step ${step}: ${(moves / cells).toFixed(4)} moves a cell\n`);
  moves = 0;
  cells = 0;
});

const file = `src/solvers/engine/weights/${shape}.ts`;
writeFileSync(
  file,
  `// Written by \`pnpm train ${shape} ${steps} ${seed}\`.
import type { Weights } from "./weights.js";

export const ${shape.toUpperCase()}_WEIGHTS: Weights = ${JSON.stringify(weights)};\n`,
);
execSync(`biome format --write ${file}`);
