// The order in which a pass takes its games, and each one's share of the time. Times are in microseconds.
import type { Cost } from "../solvers/solver.js";

/** A game whose quick search takes no longer than this is small, and is served first. */
const SMALL_GAME = 250;
/** Small games also get their share of this part of the time, however short it is. */
const SMALL_RESERVE = 0.15;
/** The quick searches that are still to come are allowed this many times their usual time. */
const CAUTION = 1.05;
/** This much is not shared out, so that the last games do not pay when the ones before run late. */
const CUSHION = 1500;

/** It is plain data, so that threads can share it. */
export interface Queue {
  /**
   * The games, by their indexes in the batch. Small ones come first, since those proven early leave their time to the rest.
   * Each of the two groups goes from its largest down. So the smallest, which make the score, find the code compiled, and a
   * late finish falls on boards whose tile-by-tile solutions are still short.
   */
  readonly order: Int32Array;
  /** For each turn, these costs summed over that game and all after it. */
  readonly fallback: Float64Array;
  readonly quick: Float64Array;
  readonly weight: Float64Array;
}

export function makeQueue(indexes: readonly number[], costs: readonly Cost[]): Queue {
  const isLarge = (index: number): number => +(costs[index].quick > SMALL_GAME);
  const order = Int32Array.from(indexes).sort(
    (a, b) => isLarge(a) - isLarge(b) || costs[b].quick - costs[a].quick || a - b,
  );
  const [fallback, quick, weight] = (["fallback", "quick", "weight"] as const).map((field) => {
    const sums = new Float64Array(order.length + 1);
    for (let turn = order.length - 1; turn >= 0; turn--)
      sums[turn] = sums[turn + 1] + costs[order[turn]][field];
    return sums;
  });
  return { order, fallback, quick, weight };
}

/** The time for the game at `turn`, when `threads` threads have `timeLeft` each for it and all after it. */
export function timeFor(queue: Queue, turn: number, cost: Cost, timeLeft: number, threads: number): number {
  const available = timeLeft * threads;
  const share = cost.weight / (queue.weight[turn] || 1);
  const spare = available - CAUTION * queue.quick[turn];
  if (spare < 0 && available < queue.fallback[turn] + cost.quick) return 0;
  const isSmall = cost.quick <= SMALL_GAME;
  // A search saves about the same share of any board's moves, so it is the largest boards that go without.
  const least = spare >= 0 || isSmall ? cost.quick : cost.hurried;
  const reserve = isSmall ? SMALL_RESERVE * available : 0;
  return Math.min(timeLeft, least + share * (Math.max(0, spare - CUSHION) + reserve));
}
