/**
 * Learns the weights of the beam's estimate by self-play, and writes them to src/engine/weights/.
 *
 * At each level of a beam, one node is the ancestor of the solution. The weights are fitted so that a softmax
 * over the level's costs picks that node. A state that only looks good fills the beam, loses, and is marked up.
 * Usage: pnpm train broad|thin [STEPS]
 */
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Random } from "@gridwright/io-core";
import { runBeam } from "../src/attempt/finish.js";
import { transport } from "../src/attempt/transport.js";
import { workClock } from "../src/clock.js";
import { Engine, MAX_THIN_SIDE } from "../src/engine/engine.js";
import { windowAt } from "../src/engine/estimate.js";
import { CORNER_PAIRS, pairKey } from "../src/engine/features.js";
import { type Grid, offsetCode } from "../src/engine/grid.js";
import { KINDS } from "../src/engine/layout.js";
import { TUNING } from "../src/engine/tuning.js";
import { afterMoves, type Board } from "../src/rules/board.js";

const build = process.argv[2] === "thin" ? "thin" : "broad";
const STEPS = Number(process.argv[3] ?? 3000);
const LEVELS_PER_STEP = 3000;
const WIDTH = 40;
/** Losing nodes sampled from each level. */
const SAMPLES = 4;
/** Cost units for a factor of e in the odds of winning. */
const SCALE = 32;
const LEARNING_RATE = 0.02 * SCALE;

const random = new Random(1);
const engine = new Engine();
const { features } = engine;
const weights = new Float64Array(features.count);
const gradient = new Float64Array(features.count);
const windowGradient = new Int32Array(KINDS ** 4);

/** A small board as it comes, to be searched whole, or a larger one as transport leaves it. */
function trainingCase(): { board: Board; reach: number } {
  const isWhole = random.between(0, 2) === 0;
  const longest = build === "thin" ? (isWhole ? TUNING.maxWholeSide : 24) : isWhole ? 6 : 13;
  const rows =
    build === "thin" ? random.between(2, MAX_THIN_SIDE) : random.between(MAX_THIN_SIDE + 1, longest);
  const cols = random.between(5, longest);
  const board = { rows, cols, homes: Int32Array.from(random.permutation(rows * cols)) };
  if (isWhole) return { board, reach: longest };
  const head = transport(engine, board, 4 + 9 * random.fraction(), 4 * rows * cols, workClock(), random);
  return { board: afterMoves(board, head), reach: random.between(2, 3) };
}

function countFeatures(grid: Grid, amount: number): void {
  for (let row = -1; row < grid.rows; row++) {
    for (let at = grid.spot(row, -1), end = at + grid.cols; at <= end; at++) {
      gradient[features.ofTile[grid.codes[at]]] += amount;
      windowGradient[windowAt(grid.codes, at, grid.stride)] += amount;
    }
  }
}

/** Solves a board, and adds what its beam teaches to the gradient. Returns the number of moves. */
function play(board: Board, reach: number): number {
  const beam = engine.openBeam(board, WIDTH, random.bits());
  const levels: { firstNode: number; costs: number[] }[] = [];
  const { node: goal } = runBeam(beam, reach, () => {
    // A stalled beam goes back, and the trail forgets the levels after that point.
    while ((levels.at(-1)?.firstNode ?? -1) + (levels.at(-1)?.costs.length ?? 0) > beam.firstNode)
      levels.pop();
    levels.push({ firstNode: beam.firstNode, costs: beam.costs() });
    return WIDTH;
  });
  let winner = goal;
  for (const { firstNode, costs } of levels.reverse()) {
    while (winner >= firstNode + costs.length) winner = beam.parent(winner);
    if (winner < firstNode) continue;
    beam.visit(winner);
    countFeatures(beam.grid, SAMPLES);
    const lowest = Math.min(...costs);
    const odds = costs.map((cost) => Math.exp((lowest - cost) / SCALE));
    const spacing = odds.reduce((sum, value) => sum + value) / SAMPLES;
    let untilSample = spacing * random.fraction();
    for (const [index, value] of odds.entries()) {
      for (untilSample -= value; untilSample < 0; untilSample += spacing) {
        beam.visit(firstNode + index);
        countFeatures(beam.grid, -1);
      }
    }
  }
  return beam.path(goal).length;
}

function spreadWindowGradient(): void {
  for (let window = 0; window < windowGradient.length; window++) {
    const amount = windowGradient[window];
    if (amount === 0) continue;
    const kinds = [3, 2, 1, 0].map((digit) => Math.floor(window / KINDS ** digit) % KINDS);
    for (const [a, b] of CORNER_PAIRS) gradient[features.ofPair[pairKey(a, kinds[a], b, kinds[b])]] += amount;
    gradient[features.ofWindow(kinds[0], kinds[1], kinds[2], kinds[3])] += amount;
  }
  windowGradient.fill(0);
}

for (let dx = 1; dx < 8; dx++) {
  for (let dy = 0; dy <= dx; dy++)
    weights[features.ofTile[offsetCode(dx, dy)]] = 0.7 * SCALE * Math.hypot(dx, dy) ** 1.6;
}

// Adam, with a learning rate that falls to nothing.
const momentum = new Float64Array(features.count);
const variance = new Float64Array(features.count);
let [moves, cells] = [0, 0];
for (let step = 1; step <= STEPS; step++) {
  engine.estimates[build].load(weights.map(Math.round));
  for (const enough = moves + LEVELS_PER_STEP; moves < enough; ) {
    const { board, reach } = trainingCase();
    moves += play(board, reach);
    cells += board.homes.length;
  }
  spreadWindowGradient();
  for (let feature = 1; feature < features.count; feature++) {
    momentum[feature] += 0.2 * (gradient[feature] - momentum[feature]);
    variance[feature] += 0.01 * (gradient[feature] ** 2 - variance[feature]);
    const deviation = Math.sqrt(variance[feature] / (1 - 0.99 ** step));
    weights[feature] -= (LEARNING_RATE * (1 - step / STEPS) * momentum[feature]) / (deviation + 10);
  }
  gradient.fill(0);
  if (step % Math.ceil(STEPS / 10) > 0) continue;
  process.stderr.write(`step ${step}: ${(moves / cells).toFixed(4)} moves a cell\n`);
  [moves, cells] = [0, 0];
}

const file = `src/engine/weights/${build}.ts`;
writeFileSync(
  file,
  `/** A weight for each of \`Features\`. Written by \`pnpm train ${build}\`. */
export const ${build.toUpperCase()}_WEIGHTS: readonly number[] = [${Array.from(weights, Math.round).join(", ")}];\n`,
);
execSync(`biome format --write ${file}`);
