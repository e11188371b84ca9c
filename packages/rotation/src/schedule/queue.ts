import type { Board } from "../model/board.js";
import { distanceBound } from "../model/bounds.js";
import { sizeOf, TIME_PER_SIZE } from "../solvers/grid/cost.js";

/** How a batch's time is shared out. Times are in microseconds on a typical core. */
const SHARES = {
  /** Boards up to this size are served first. */
  smallSize: 200,
  /** What any board counts for beyond its size. */
  boardBonus: 1200,
  /** What a board with no moves counts for on top of that. It halves at a bound of `shortBound`. */
  shortBonus: 15_000,
  shortBound: 20,
  /** Small boards also get their share of this part of the time, however short it is. */
  smallReserve: 0.15,
  /** The quickest searches of the boards to come are allowed this many times their usual time. */
  caution: 1.05,
  /** This much is not shared out, so that the last boards do not pay when the ones before run late. */
  cushion: 1500,
  /** Printing a solution, for each move of the bound. */
  printTime: 0.07,
  /** Effort 0 takes this for each unit of size. */
  noEffortTime: 3,
  /** One unit of effort takes this for each unit of size, and for `effortSize` more. */
  effortTime: 1,
  effortSize: 100,
  /** By default the largest board gets at least this many times its quickest search. */
  largestFactor: 7,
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
  return SHARES.noEffortTime * size + effort * SHARES.effortTime * (size + SHARES.effortSize);
}

/** The order of a batch and its sums, as plain data that threads can share. */
export interface Schedule {
  /**
   * The board in each *slot*. Small boards come first, since those proven early leave their time to the rest. Each of
   * the two groups goes from its largest down. So the smallest, which make the score, find the code compiled, and a late
   * finish falls on boards whose solutions by rote are still short.
   */
  readonly order: Int32Array;
  /** Sums over the boards from each slot in `order` to the end. */
  readonly sizes: Float64Array;
  readonly weights: Float64Array;
  readonly bounds: Float64Array;
}

/**
 * Doubling its time saves about the same share of any board's moves. That share counts by the board's size in the
 * total length, alike for all in the mean ratio to the bound, and by 1/K in the contest's score. A weight has all three.
 */
export function makeSchedule(boards: readonly Board[]): Schedule {
  const bound = boards.map(distanceBound);
  const size = boards.map((board, index) => sizeOf(board, bound[index]));
  const isLarge = (index: number): number => +(size[index] > SHARES.smallSize);
  const order = Int32Array.from(boards.keys()).sort(
    (a, b) => isLarge(a) - isLarge(b) || size[b] - size[a] || a - b,
  );
  const [sizes, weights, bounds] = [0, 0, 0].map(() => new Float64Array(boards.length + 1));
  for (let slot = boards.length - 1; slot >= 0; slot--) {
    const index = order[slot];
    const bonus =
      size[index] > 0 ? SHARES.boardBonus + SHARES.shortBonus / (1 + bound[index] / SHARES.shortBound) : 0;
    sizes[slot] = sizes[slot + 1] + size[index];
    weights[slot] = weights[slot + 1] + size[index] + bonus;
    bounds[slot] = bounds[slot + 1] + bound[index];
  }
  return { order, sizes, weights, bounds };
}

/** The time for the board at `slot`, when `threads` threads have `timeLeft` each for it and all after it. */
export function timeAt(
  { sizes, weights }: Schedule,
  slot: number,
  timeLeft: number,
  threads: number,
): number {
  const size = sizes[slot] - sizes[slot + 1];
  const available = timeLeft * threads;
  const share = (weights[slot] - weights[slot + 1]) / (weights[slot] || 1);
  const spare = available - SHARES.caution * TIME_PER_SIZE.search * sizes[slot];
  const isSmall = size <= SHARES.smallSize;
  const reserve = isSmall ? SHARES.smallReserve * available * share : 0;
  if (spare < 0 && available < TIME_PER_SIZE.tileByTile * sizes[slot] + TIME_PER_SIZE.search * size) return 0;
  // A search saves about the same share of any board's moves, so it is the largest boards that go without.
  const least = spare >= 0 || isSmall ? TIME_PER_SIZE.search : TIME_PER_SIZE.hurried;
  // Sums of sizes are rounded, and a hair too little would buy the next cheaper way.
  return Math.min(timeLeft, least * (size + 0.01) + Math.max(0, spare - SHARES.cushion) * share + reserve);
}

/** On a busy machine start-up can take a whole budget, so small input is sure of this much for each board. */
export function assuredTime({ order, sizes }: Schedule): number | undefined {
  const spare = SHARES.smallInputTime - TIME_PER_SIZE.search * sizes[0];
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
    (SHARES.largestFactor * TIME_PER_SIZE.search * largest) / 1e6,
  );
}
