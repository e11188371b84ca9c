// The order in which a pass takes its games, and each one's share of the time. Times are in microseconds.
import type { Cost } from "../solvers/solver.js";

/** A game whose quick search takes no longer than this is small, and is served first. */
const SMALL_GAME = 250;
/** A giant takes more than this share of the batch's quick searches. */
const GIANT_SHARE = 0.03;
/** The share of the other games that come before the small ones. */
const WARM_UP_SHARE = 0.25;
/** Small games also get their share of this part of the time, however short it is. */
const SMALL_RESERVE = 0.15;
/** The quick searches that are still to come are allowed this many times their usual time. */
const CAUTION = 1.15;
/** This much is not shared out, so that the last games do not pay when the ones before run late. */
const CUSHION = 1500;

/** It is plain data, so that threads can share it. */
export interface Queue {
  /** The games, by their indexes in the batch. */
  readonly order: Int32Array;
  /** For each turn, these costs summed over that game and all after it. */
  readonly fallback: Float64Array;
  readonly hurried: Float64Array;
  readonly quick: Float64Array;
  readonly weight: Float64Array;
}

/**
 * Small games come first, since they make the score, and those that are proven early leave their time to the rest. Then come any
 * giants, which threads could not share later. The others go from the smallest up, so that a shortage of time falls on the largest
 * and is known by then. A large batch starts with some of those, while the compiler is still at work and the pace is unknown.
 */
function inOrder(indexes: readonly number[], costs: readonly Cost[]): number[] {
  const total = indexes.reduce((sum, index) => sum + costs[index].quick, 0);
  const [small, giants, others]: number[][] = [[], [], []];
  for (const index of [...indexes].sort((a, b) => costs[b].quick - costs[a].quick || a - b)) {
    const { quick } = costs[index];
    (quick <= SMALL_GAME ? small : quick > GIANT_SHARE * total ? giants : others).push(index);
  }
  const warmUp = others.splice(others.length >> 1, Math.floor(WARM_UP_SHARE * others.length));
  return [...warmUp, ...small.reverse(), ...giants, ...others.reverse()];
}

export function makeQueue(indexes: readonly number[], costs: readonly Cost[]): Queue {
  const order = Int32Array.from(inOrder(indexes, costs));
  const [fallback, hurried, quick, weight] = (["fallback", "hurried", "quick", "weight"] as const).map(
    (field) => {
      const sums = new Float64Array(order.length + 1);
      for (let turn = order.length - 1; turn >= 0; turn--)
        sums[turn] = sums[turn + 1] + costs[order[turn]][field];
      return sums;
    },
  );
  return { order, fallback, hurried, quick, weight };
}

/** The time for the game at `turn`, when `threads` threads have `timeLeft` each for it and all after it. */
export function timeFor(queue: Queue, turn: number, cost: Cost, timeLeft: number, threads: number): number {
  const available = timeLeft * threads;
  const share = cost.weight / (queue.weight[turn] || 1);
  const spare = available - CAUTION * queue.quick[turn];
  const isSmall = cost.quick <= SMALL_GAME;
  // A search saves about the same share of any board's moves, so it is the largest boards that go without.
  const over = available - queue.hurried[turn];
  const least =
    over >= cost.quick || (isSmall && available > queue.fallback[turn])
      ? cost.quick
      : over >= 0
        ? cost.hurried
        : 0;
  if (least === 0) return 0;
  const reserve = isSmall ? SMALL_RESERVE * available : 0;
  return Math.min(timeLeft, least + share * (Math.max(0, spare - CUSHION) + reserve));
}
