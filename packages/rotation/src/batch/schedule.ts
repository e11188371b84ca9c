import { LEAST_TIME_PER_SIZE, sizeOf } from "../attempt/size.js";
import { TUNING } from "../engine/tuning.js";
import type { Board } from "../rules/board.js";
import { distanceBound } from "../rules/bounds.js";

/** How a batch's time is shared out. Times are in microseconds on a typical core. */
const SHARES = {
  /** Boards up to this size are served first. */
  smallSize: 200,
  /** What a board with no moves counts for, beyond its size. It halves at a bound of `shortBound`. */
  shortBonus: 11_000,
  shortBound: 15,
  /** Small boards also get their share of this part of the time, however short it is. */
  smallReserve: 0.1,
  /** Placing tiles by rote and printing that, and printing a searched solution, for each move of the bound. */
  roteTime: 0.6,
  printTime: 0.07,
  /** One unit of effort takes this for each unit of size, and for `effortSize` more. */
  effortTime: 1,
  effortSize: 100,
  /** Input whose quickest searches take less than this is sure of them, and of up to `assuredBonus` more for each. */
  smallInputTime: 60_000,
  assuredBonus: 3000,
};

/** The default for one board, and for a batch up to the size of the contest's, in seconds. */
const [ONE_BOARD_SECONDS, CONTEST_SECONDS] = [1, 6.6];
const CONTEST_SIZE = 2.4e6;

/** The time on a work clock that an effort stands for. */
export function effortTime(board: Board, effort: number): number {
  const size = sizeOf(board);
  return LEAST_TIME_PER_SIZE * size + effort * SHARES.effortTime * (size + SHARES.effortSize);
}

/** The order of a batch and its sums, as plain data that threads can share. */
export interface Schedule {
  /**
   * The board in each *slot*. Small boards come first: they make the score, and those proven early leave their time to the
   * rest. Then come the largest, so that a late finish falls on boards whose solutions by rote are still short.
   */
  readonly order: Int32Array;
  /** Sums over the boards from each slot in `order` to the end. */
  readonly sizes: Float64Array;
  readonly weights: Float64Array;
  readonly bounds: Float64Array;
}

/**
 * A saved move is worth about 1/K² to the contest's score, and the same on every board to the mean length.
 * So a board's weight is its size, plus a bonus for a short solution.
 */
export function makeSchedule(boards: readonly Board[]): Schedule {
  const bound = boards.map(distanceBound);
  const size = boards.map((board, index) => sizeOf(board, bound[index]));
  const priority = (index: number): number =>
    size[index] <= SHARES.smallSize ? size[index] : Number.MAX_SAFE_INTEGER - Math.round(size[index]);
  const order = Int32Array.from(boards.keys()).sort((a, b) => priority(a) - priority(b) || a - b);
  const [sizes, weights, bounds] = [0, 0, 0].map(() => new Float64Array(boards.length + 1));
  for (let slot = boards.length - 1; slot >= 0; slot--) {
    const index = order[slot];
    const bonus = size[index] > 0 ? SHARES.shortBonus / (1 + bound[index] / SHARES.shortBound) : 0;
    sizes[slot] = sizes[slot + 1] + size[index];
    weights[slot] = weights[slot + 1] + size[index] + bonus;
    bounds[slot] = bounds[slot + 1] + bound[index];
  }
  return { order, sizes, weights, bounds };
}

/** The time for the board at `slot`, when `threads` threads have `timeLeft` each for it and all after it. */
export function timeAt(
  { sizes, weights, bounds }: Schedule,
  slot: number,
  timeLeft: number,
  threads: number,
): number {
  const size = sizes[slot] - sizes[slot + 1];
  const available = timeLeft * threads;
  const spare = available - LEAST_TIME_PER_SIZE * sizes[slot];
  if (spare <= 0 && available < SHARES.roteTime * bounds[slot] + LEAST_TIME_PER_SIZE * size) return 0;
  const share = (weights[slot] - weights[slot + 1]) / (weights[slot] || 1);
  // When time is short, a large board gets only enough to start a search, which then runs at its narrowest.
  const time = spare > 0 ? LEAST_TIME_PER_SIZE * size + spare * share : TUNING.minTimePerCell * size;
  return Math.min(timeLeft, time + (size <= SHARES.smallSize ? SHARES.smallReserve * available * share : 0));
}

/** On a busy machine start-up can take a whole budget, so small input is sure of this much for each board. */
export function assuredTime({ order, sizes }: Schedule): number | undefined {
  const spare = SHARES.smallInputTime - LEAST_TIME_PER_SIZE * sizes[0];
  return spare < 0 ? undefined : Math.min(SHARES.assuredBonus, spare / order.length);
}

/** About how long the answers take to print. */
export function printTime({ bounds }: Schedule): number {
  return SHARES.printTime * bounds[0];
}

/** The seconds that a batch gets when none are asked for. They grow again past the size of the contest's file. */
export function defaultSeconds({ order, sizes }: Schedule): number {
  const byCount = Math.min(CONTEST_SECONDS, ONE_BOARD_SECONDS + 0.05 * (order.length - 1));
  // Threads do not speed up one board's quickest search, so a huge board needs time of its own.
  const largest = order.reduce((most, _, slot) => Math.max(most, sizes[slot] - sizes[slot + 1]), 0);
  return Math.max(
    byCount,
    (CONTEST_SECONDS * sizes[0]) / CONTEST_SIZE,
    (3 * LEAST_TIME_PER_SIZE * largest) / 1e6,
  );
}
