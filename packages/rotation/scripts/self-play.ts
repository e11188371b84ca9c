import type { Random } from "@gridwright/io-core";
import { afterMoves } from "../src/model/board.js";
import { workClock } from "../src/solvers/clock.js";
import { MAX_THIN_SIDE, type Shape } from "../src/solvers/engine/heuristics.js";
import { WINDOWS } from "../src/solvers/engine/layout.js";
import { type Scope, windowAt } from "../src/solvers/engine/learned-heuristic.js";
import type { Reach } from "../src/solvers/engine/stages.js";
import { TUNING } from "../src/solvers/engine/tuning.js";
import type { KernelBeam } from "../src/solvers/engine/wasm/kernel-beam.js";
import type { KernelEngine } from "../src/solvers/engine/wasm/kernel-engine.js";
import { lastPriceFor } from "../src/solvers/plain/attempt.js";
import { reachOf } from "../src/solvers/plain/beam/beam-search.js";
import { runBeam } from "../src/solvers/plain/beam/run-beam.js";
import { transport } from "../src/solvers/plain/transport/transport.js";

/** Cost units for a factor of e in the odds of winning. */
export const SCALE = 32;
/** Losing nodes sampled from each level. */
const SAMPLES = 4;
/** The narrowest beam that is played. Widths are drawn evenly on a logarithmic scale. */
const LEAST_WIDTH = 2;
/** A whole board is searched this many times wider. */
const WHOLE_WIDENING = 4;
const MOST_WIDTH = { broad: 40, thin: 12 };
/** How many of the boards are searched whole, while the symmetric part is learned. */
const WHOLE_SHARE = 0.3;

/** The two parts of `Weights`, in the order in which they are learned. */
export const PARTS = ["symmetric", "sweeping"] as const;
type Part = (typeof PARTS)[number];

/** How much more often each tile's code and each window was seen on winners than on the nodes that the costs favour. */
export class Tally {
  readonly tiles = new Int32Array(256);
  readonly windows = new Int32Array(WINDOWS);

  /** Counts one node up and the other down, within the rectangle where they can differ. */
  compare(beam: KernelBeam, winner: number, loser: number): void {
    const { padded } = beam;
    let top = padded.rows;
    let left = padded.cols;
    let bottom = 0;
    let right = 0;
    for (let [one, other] = [winner, loser]; one !== other; ) {
      if (one < other) [one, other] = [other, one];
      const at = beam.move(one) >> 1;
      top = Math.min(top, padded.row(at) - 1);
      bottom = Math.max(bottom, padded.row(at) + 1);
      left = Math.min(left, padded.col(at) - 1);
      right = Math.max(right, padded.col(at) + 1);
      one = beam.parent(one);
    }
    for (const amount of [1, -1]) {
      beam.visit(amount > 0 ? winner : loser);
      for (let row = top; row <= bottom; row++) {
        for (let at = padded.spot(row, left), end = padded.spot(row, right); at <= end; at++) {
          this.tiles[padded.codes[at]] += amount;
          this.windows[windowAt(padded.codes, at, padded.stride)] += amount;
        }
      }
    }
  }
}

/** A beam as the solver would open one: on a small board as it comes, or on a larger one as transport leaves it. */
function openGame(
  engine: KernelEngine,
  shape: Shape,
  scope: Scope,
  random: Random,
): { beam: KernelBeam; width: number; reach: Reach } {
  const longest = { thin: { whole: TUNING.maxWholeSide, front: 34 }, broad: { whole: 6, front: 20 } }[shape][
    scope
  ];
  const side =
    shape === "thin" ? random.between(2, MAX_THIN_SIDE) : random.between(MAX_THIN_SIDE + 1, longest);
  const [rows, cols] = [side, random.between(5, longest)].sort((a, b) => a - b);
  const shuffled = { rows, cols, homes: Int32Array.from(random.permutation(rows * cols)) };
  const width =
    Math.round(LEAST_WIDTH * (MOST_WIDTH[shape] / LEAST_WIDTH) ** random.fraction()) *
    (scope === "whole" ? WHOLE_WIDENING : 1);
  const head =
    scope === "whole"
      ? []
      : transport(engine, shuffled, lastPriceFor(Math.log2(width)), 2 * rows * cols, workClock(), random);
  const board = afterMoves(shuffled, head);
  return { beam: engine.openBeam(board, scope, width), width, reach: reachOf(board, scope, width) };
}

/** Solves a random board, and tallies what its beam teaches. Returns the beam's moves, and the board's cells. */
export function play(
  engine: KernelEngine,
  shape: Shape,
  part: Part,
  random: Random,
  tally: Tally,
): { moves: number; cells: number } {
  const scope = part === "symmetric" && random.fraction() < WHOLE_SHARE ? "whole" : "front";
  const { beam, width, reach } = openGame(engine, shape, scope, random);
  const levels: { firstNode: number; costs: number[] }[] = [];
  // Every level is looked at, and the beam has to finish the board itself.
  const course = { reach, stretch: 1, endgame: Number.POSITIVE_INFINITY };
  const { node: goal } = runBeam(beam, course, () => {
    // A stalled beam goes back, and its tree forgets the levels after that point.
    while ((levels.at(-1)?.firstNode ?? -1) + (levels.at(-1)?.costs.length ?? 0) > beam.firstNode)
      levels.pop();
    levels.push({ firstNode: beam.firstNode, costs: beam.costs() });
    return width;
  });
  let winner = goal;
  for (const { firstNode, costs } of levels.reverse()) {
    while (winner >= firstNode + costs.length) winner = beam.parent(winner);
    if (winner < firstNode) continue;
    const lowest = Math.min(...costs);
    const odds = costs.map((cost) => Math.exp((lowest - cost) / SCALE));
    const spacing = odds.reduce((sum, value) => sum + value) / SAMPLES;
    let untilSample = spacing * random.fraction();
    for (const [index, value] of odds.entries()) {
      for (untilSample -= value; untilSample < 0; untilSample += spacing)
        tally.compare(beam, winner, firstNode + index);
    }
  }
  return { moves: beam.path(goal).length, cells: beam.padded.rows * beam.padded.cols };
}
