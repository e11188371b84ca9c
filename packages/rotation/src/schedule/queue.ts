// The order in which a pass takes its games, and each one's share of the time. Times are in microseconds.
import type { Cost } from "../solvers/solver.js";

/** A game whose quick search takes no longer than this is small, and is served first. */
const SMALL_GAME = 250;
/** A giant takes more than this share of the batch's quick searches. */
const GIANT_SHARE = 0.03;
/** This share of the other games, the largest, open a pass. */
const OPENING_SHARE = 0.4;
/** Small games also get their share of this part of the time, however short it is. */
const SMALL_RESERVE = 0.1;
/** The quick searches that are still to come are allowed this many times their usual time. */
const CAUTION = 1.05;
/** The smaller games are promised this many times their quick searches, in case the machine slows down. */
const PROMISE = 1.1;
/** This much is not shared out, so that the last games do not pay when the ones before run late. */
const CUSHION = 1500;

/** It is plain data, so that threads can share it. */
export interface Queue {
  /** The games, by their indexes in the batch. */
  readonly order: Int32Array;
  /** For each turn, these costs summed over that game and all after it. */
  readonly fallback: Float64Array;
  readonly quick: Float64Array;
  readonly weight: Float64Array;
  /** For each turn, what must be left for the game to get a search: a hurried solution of each, and a search of the smaller ones. */
  readonly promised: Float64Array;
}

/**
 * A pass opens with large games, which gain least from spare time. Meanwhile the compiler catches up and the pace becomes known, so
 * it is clear in time whether the largest must go without a search. Then come the small games, which make the score, any giants,
 * which threads could not share later, and the rest. These take up whatever time turns out to be spare.
 */
export function makeQueue(indexes: readonly number[], costs: readonly Cost[]): Queue {
  const sumOf = (some: readonly number[], field: keyof Cost): number =>
    some.reduce((sum, index) => sum + costs[index][field], 0);
  const total = sumOf(indexes, "quick");
  const small: number[] = [];
  const giants: number[] = [];
  const others: number[] = [];
  for (const index of [...indexes].sort((a, b) => costs[a].quick - costs[b].quick || a - b)) {
    const { quick } = costs[index];
    if (quick <= SMALL_GAME) small.push(index);
    else if (quick > GIANT_SHARE * total) giants.push(index);
    else others.push(index);
  }
  const opening = others.splice(Math.ceil((1 - OPENING_SHARE) * others.length));
  const order = Int32Array.from([...opening, ...small, ...giants.reverse(), ...others]);
  /** For each turn, the sum over that one and all later ones. */
  const sumsFrom = (field: keyof Cost): Float64Array => {
    const sums = new Float64Array(order.length + 1);
    for (let turn = order.length - 1; turn >= 0; turn--)
      sums[turn] = sums[turn + 1] + costs[order[turn]][field];
    return sums;
  };
  const promised = sumsFrom("hurried");
  const smaller = [...small, ...others];
  const theirSearches = PROMISE * sumOf(smaller, "quick") - sumOf(smaller, "hurried");
  for (let turn = 0; turn < opening.length; turn++) promised[turn] += theirSearches;
  return {
    order,
    fallback: sumsFrom("fallback"),
    promised,
    quick: sumsFrom("quick"),
    weight: sumsFrom("weight"),
  };
}

/** The time for the game at `turn`, when `threads` threads have `timeLeft` each for it and all after it. */
export function timeFor(queue: Queue, turn: number, cost: Cost, timeLeft: number, threads: number): number {
  const available = timeLeft * threads;
  const share = cost.weight / (queue.weight[turn] || 1);
  const spare = available - CAUTION * queue.quick[turn];
  const isSmall = cost.quick <= SMALL_GAME;
  // A search saves about the same share of any board's moves, so it is the largest boards that go without.
  const over = available - queue.promised[turn];
  const canSearch = over >= cost.quick || (isSmall && available > queue.fallback[turn]);
  const withoutSearch = over >= 0 ? cost.hurried : 0;
  const least = canSearch ? cost.quick : withoutSearch;
  if (least === 0) return 0;
  const reserve = isSmall ? SMALL_RESERVE * available : 0;
  return Math.min(timeLeft, least + share * (Math.max(0, spare - CUSHION) + reserve));
}
