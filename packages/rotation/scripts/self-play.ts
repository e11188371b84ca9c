import type { Random } from "@gridwright/io-core";
import { lastPriceFor } from "../src/attempt/attempt.js";
import { reachOf, runBeam } from "../src/attempt/finish.js";
import { transport } from "../src/attempt/transport.js";
import { workClock } from "../src/clock.js";
import { windowAt } from "../src/engine/estimate.js";
import { type Build, MAX_THIN_SIDE } from "../src/engine/estimates.js";
import type { KernelBeam } from "../src/engine/kernel-beam.js";
import type { KernelEngine } from "../src/engine/kernel-engine.js";
import { KINDS } from "../src/engine/layout.js";
import { TUNING } from "../src/engine/tuning.js";
import { afterMoves } from "../src/rules/board.js";

/** Cost units for a factor of e in the odds of winning. */
export const SCALE = 32;
/** Losing nodes sampled from each level. */
const SAMPLES = 4;
/** The widths that are played at, evenly on a logarithmic scale. A whole board is searched this many times wider. */
const [LEAST_WIDTH, MOST_WIDTH, WHOLE_WIDENING] = [2, 40, 4];
/** How many of the boards are searched whole. */
const WHOLE_SHARE = 0.3;

/** How much more often each tile's code and each window was seen on winners than on the nodes that the costs favour. */
export class Tally {
  readonly tiles = new Int32Array(256);
  readonly windows = new Int32Array(KINDS ** 4);

  /** Counts one node up and the other down, within the rectangle where they can differ. */
  compare(beam: KernelBeam, winner: number, loser: number): void {
    const { grid } = beam;
    let [top, left, bottom, right] = [grid.rows, grid.cols, 0, 0];
    for (let [one, other] = [winner, loser]; one !== other; ) {
      if (one < other) [one, other] = [other, one];
      const at = beam.move(one) >> 1;
      [top, bottom] = [Math.min(top, grid.row(at) - 1), Math.max(bottom, grid.row(at) + 1)];
      [left, right] = [Math.min(left, grid.col(at) - 1), Math.max(right, grid.col(at) + 1)];
      one = beam.parent(one);
    }
    for (const amount of [1, -1]) {
      beam.visit(amount > 0 ? winner : loser);
      for (let row = top; row <= bottom; row++) {
        for (let at = grid.spot(row, left), end = grid.spot(row, right); at <= end; at++) {
          this.tiles[grid.codes[at]] += amount;
          this.windows[windowAt(grid.codes, at, grid.stride)] += amount;
        }
      }
    }
  }
}

/** A beam as the solver would open one: on a small board as it comes, or on a larger one as transport leaves it. */
function openGame(
  engine: KernelEngine,
  build: Build,
  random: Random,
): { beam: KernelBeam; width: number; reach: number } {
  const scope = random.fraction() < WHOLE_SHARE ? "whole" : "front";
  const longest = { thin: { whole: TUNING.maxWholeSide, front: 34 }, broad: { whole: 6, front: 20 } }[build][
    scope
  ];
  const rows =
    build === "thin" ? random.between(2, MAX_THIN_SIDE) : random.between(MAX_THIN_SIDE + 1, longest);
  const cols = random.between(5, longest);
  const shuffled = { rows, cols, homes: Int32Array.from(random.permutation(rows * cols)) };
  const width =
    Math.round(LEAST_WIDTH * (MOST_WIDTH / LEAST_WIDTH) ** random.fraction()) *
    (scope === "whole" ? WHOLE_WIDENING : 1);
  const head =
    scope === "whole"
      ? []
      : transport(engine, shuffled, lastPriceFor(Math.log2(width)), 2 * rows * cols, workClock(), random);
  const board = afterMoves(shuffled, head);
  return { beam: engine.openBeam(board, width, random.bits()), width, reach: reachOf(board, scope, width) };
}

/** Solves a random board, and tallies what its beam teaches. Returns the beam's moves, and the board's cells. */
export function play(
  engine: KernelEngine,
  build: Build,
  random: Random,
  tally: Tally,
): { moves: number; cells: number } {
  const { beam, width, reach } = openGame(engine, build, random);
  const levels: { firstNode: number; costs: number[] }[] = [];
  const { node: goal } = runBeam(beam, reach, () => {
    // A stalled beam goes back, and the trail forgets the levels after that point.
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
  return { moves: beam.path(goal).length, cells: beam.grid.rows * beam.grid.cols };
}
