import { TUNING } from "../engine/tuning.js";
import { TINY_CELLS } from "../exact/tiny-table.js";
import type { Board } from "../rules/board.js";
import { distanceBound } from "../rules/bounds.js";

/** How a batch's time is shared out. Times are in microseconds on a typical core. */
const SHARES = {
  /** A board's size is its cells, plus this for each move of its bound. */
  sizePerMove: 0.15,
  /** Boards up to this size are served first. */
  smallSize: 200,
  /** The quickest search worth starting, for each unit of size. */
  leastTime: 3,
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
};

/** The default for one board, and for a batch up to the size of the contest's, in seconds. */
const [ONE_BOARD_SECONDS, CONTEST_SECONDS] = [1, 6.6];
const CONTEST_SIZE = 2.4e6;

const sizeOf = (board: Board, bound: number): number =>
  board.homes.length <= TINY_CELLS ? 0 : board.homes.length + SHARES.sizePerMove * bound;

/** The time of the quickest search worth starting. */
export function leastTime(board: Board): number {
  return SHARES.leastTime * sizeOf(board, distanceBound(board));
}

/** The time on a work clock that an effort stands for. */
export function effortTime(board: Board, effort: number): number {
  const size = sizeOf(board, distanceBound(board));
  return SHARES.leastTime * size + effort * SHARES.effortTime * (size + SHARES.effortSize);
}

/** The order of a batch and its sums, as plain data that threads can share. */
export interface Schedule {
  /**
   * Board numbers. Small boards come first: they make the score, and those proven early leave their time to the
   * rest. Then come the largest, so that a late finish falls on boards whose solutions by rote are still short.
   */
  readonly order: Int32Array;
  /** Sums over the boards from each position in `order` to the end. */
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
  const turn = (index: number): number =>
    size[index] <= SHARES.smallSize ? size[index] : Number.MAX_SAFE_INTEGER - Math.round(size[index]);
  const order = Int32Array.from(boards.keys()).sort((a, b) => turn(a) - turn(b) || a - b);
  const [sizes, weights, bounds] = [0, 0, 0].map(() => new Float64Array(boards.length + 1));
  for (let position = boards.length - 1; position >= 0; position--) {
    const index = order[position];
    const bonus = size[index] > 0 ? SHARES.shortBonus / (1 + bound[index] / SHARES.shortBound) : 0;
    sizes[position] = sizes[position + 1] + size[index];
    weights[position] = weights[position + 1] + size[index] + bonus;
    bounds[position] = bounds[position + 1] + bound[index];
  }
  return { order, sizes, weights, bounds };
}

/** The time for the board at `position`, when `threads` threads have `timeLeft` each for it and all after it. */
export function timeAt(
  { sizes, weights, bounds }: Schedule,
  position: number,
  timeLeft: number,
  threads: number,
): number {
  const size = sizes[position] - sizes[position + 1];
  const available = timeLeft * threads;
  const spare = available - SHARES.leastTime * sizes[position];
  if (spare <= 0 && available < SHARES.roteTime * bounds[position] + SHARES.leastTime * size) return 0;
  const share = (weights[position] - weights[position + 1]) / (weights[position] || 1);
  // When time is short, a large board gets only enough to start a search, which then runs at its narrowest.
  const time = spare > 0 ? SHARES.leastTime * size + spare * share : TUNING.minTimePerCell * size;
  return Math.min(timeLeft, time + (size <= SHARES.smallSize ? SHARES.smallReserve * available * share : 0));
}

/** About how long the answers take to print. */
export function printTime({ bounds }: Schedule): number {
  return SHARES.printTime * bounds[0];
}

/** The seconds that a batch gets when none are asked for. They grow again past the size of the contest's file. */
export function defaultSeconds({ order, sizes }: Schedule): number {
  const byCount = Math.min(CONTEST_SECONDS, ONE_BOARD_SECONDS + 0.05 * (order.length - 1));
  // Threads do not speed up one board's quickest search, so a huge board needs time of its own.
  const largest = order.reduce(
    (most, _, position) => Math.max(most, sizes[position] - sizes[position + 1]),
    0,
  );
  return Math.max(
    byCount,
    (CONTEST_SECONDS * sizes[0]) / CONTEST_SIZE,
    (3 * SHARES.leastTime * largest) / 1e6,
  );
}
