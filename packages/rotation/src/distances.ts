import {
  type CommonBatchOptions,
  completeInSlices,
  grouped,
  InputError,
  isCancelled,
} from "@gridwright/io-core";
import type { Puzzle } from "./model/puzzle.js";
import { requireShape } from "./model/to-game.js";
import { Census, MAX_CENSUS_CELLS } from "./solvers/exhaustive.js";

/** The search keeps three bits for each board, in words that are three quarters full, and one board stands for four. */
const BYTES_PER_BOARD = 1 / 8;
const UNITS = ["bytes", "kB", "MB", "GB", "TB", "PB"];

/** A size of board, and whether only clockwise turns are moves. A `Puzzle` will do. */
export type BoardSize = Pick<Puzzle, "rows" | "cols" | "clockwise">;

/** How far a table has got. */
export interface DistanceProgress {
  /** The counts so far, from distance 0. */
  readonly counts: readonly number[];
}

/** Options for a table of distances. */
export type DistanceOptions = Omit<CommonBatchOptions<DistanceProgress>, "seconds">;

/** How many boards of one size need each number of moves. */
export interface DistanceTable {
  /** It is `unknown` if the search was cancelled. The counts are exact then too, but the last ones are missing. */
  readonly status: "counted" | "unknown";
  /** From distance 0. Boards that cannot be sorted are in none. */
  readonly counts: number[];
  /** All the boards of the greatest distance, in dictionary order. There are none while that is unknown. */
  readonly farthest: Puzzle[];
}

/**
 * Counts the boards of one size by the fewest moves that sort them. It runs on the calling thread, and pauses often.
 * Rejects with an `InputError` for a size of more than 12 cells, or with facings, equal tiles or larger blocks.
 *
 * @example (await distances({ rows: 3, cols: 3 })).counts.length - 1 // 11
 */
export async function distances(size: BoardSize, options: DistanceOptions = {}): Promise<DistanceTable> {
  requireSmall(size);
  const { rows, cols, clockwise } = size;
  const census = new Census(size);
  function* untilCancelled(): Generator<void, boolean> {
    for (const _ of census.run()) {
      if (isCancelled(options)) return false;
      yield;
    }
    return true;
  }
  const isWhole = await completeInSlices(untilCancelled(), () =>
    options.onProgress?.({ counts: [...census.counts] }),
  );
  if (!isWhole) return { status: "unknown", counts: census.counts, farthest: [] };
  const farthest = [...census.latest()]
    .sort(inDictionaryOrder)
    .map((homes) => ({ rows, cols, tiles: homes.map((home) => home + 1), ...(clockwise && { clockwise }) }));
  return { status: "counted", counts: census.counts, farthest };
}

function inDictionaryOrder(one: readonly number[], other: readonly number[]): number {
  const cell = one.findIndex((tile, at) => tile !== other[at]);
  return one[cell] - other[cell];
}

function requireSmall(size: BoardSize & Partial<Puzzle>): void {
  requireShape({ rows: size?.rows, cols: size?.cols });
  const { rows, cols, clockwise, block = 2, facings, repeats } = size;
  if (block !== 2 || facings || repeats)
    throw new InputError("distances are counted only with 2×2 blocks, no facings and no equal tiles");
  if (rows * cols <= MAX_CENSUS_CELLS) return;
  // As powers of ten, since the boards of 14×14 are already too many for a number.
  let boards = 0;
  for (let tile = 2; tile <= rows * cols; tile++) boards += Math.log10(tile);
  const bytes = boards + Math.log10(clockwise ? 2 * BYTES_PER_BOARD : BYTES_PER_BOARD);
  throw new InputError(
    `the limit is ${MAX_CENSUS_CELLS} cells: a ${rows}×${cols} has about ${scientific(boards)} boards, ` +
      `and their distances would need about ${inUnits(bytes)} of memory`,
  );
}

const scientific = (power: number): string =>
  `${(10 ** (power % 1)).toFixed(1)} × 10^${grouped(Math.floor(power))}`;

function inUnits(power: number): string {
  const unit = Math.floor(power / 3);
  if (unit >= UNITS.length) return `${scientific(power)} bytes`;
  return `${Number((10 ** (power - 3 * unit)).toPrecision(2))} ${UNITS[unit]}`;
}
