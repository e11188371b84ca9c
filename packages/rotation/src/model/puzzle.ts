import { InputError, requireInteger } from "@gridwright/io-core";
import type { Board } from "./board.js";
import { clearMarks } from "./cell-marks.js";
import { MAX_SIDE } from "./moves.js";

/** A board. `tiles` holds the numbers from 1 to `rows × cols`, in reading order of their cells. */
export interface Puzzle {
  readonly rows: number;
  readonly cols: number;
  readonly tiles: readonly number[];
  /** The side of the block that turns. The default is 2, as in the contest. */
  readonly block?: number;
  /** Makes the tiles orientable: for each cell, its tile's anticlockwise quarter turns from upright, 0 to 3. */
  readonly facings?: readonly number[];
  /** Lets tiles repeat, as in Twiddle's "rows only". Equal tiles can take each other's places. */
  readonly repeats?: boolean;
  /** Allows only clockwise turns. */
  readonly clockwise?: boolean;
  /** The `m` of a Twiddle ID: the moves that shuffled the board. It is only handed on. */
  readonly shuffleMoves?: number;
}

/** The tiles to reach, in reading order of their cells. Any tile that it does not name may end in a cell that is `null`. */
export type Target = readonly (number | null)[];

export const isVariant = (puzzle: Puzzle): unknown =>
  (puzzle?.block ?? 2) !== 2 || puzzle?.facings || puzzle?.clockwise;

/** The most moves that the contest takes for one board. */
export const CONTEST_MAX_MOVES = 10_000;
export const CONTEST_MAX_SIDE = 34;
export const CONTEST_MAX_CASES = 10_000;

/**
 * The most moves that `check` takes by default: 10,000 for a board that the contest could set, and otherwise
 * `Infinity`. The contest has no other mode, no target and no side over 34.
 *
 * @example moveLimit(puzzle) // 10000
 */
export function moveLimit(puzzle: Puzzle, target?: Target): number {
  const isOtherKind = isVariant(puzzle) || puzzle.repeats || target;
  return isOtherKind || Math.max(puzzle.rows, puzzle.cols) > CONTEST_MAX_SIDE
    ? Number.POSITIVE_INFINITY
    : CONTEST_MAX_MOVES;
}

/** Validates a puzzle of the contest's kind. The board is sorted when the tiles stand as in `target`, by default in reading order. */
export function toBoard(puzzle: Puzzle, target?: Target): Board {
  requireInteger("the number of rows", puzzle?.rows, 2, MAX_SIDE);
  requireInteger("the number of columns", puzzle.cols, 2, MAX_SIDE);
  if (isVariant(puzzle)) throw new InputError("expected a plain 2×2 game");
  const { rows, cols } = puzzle;
  const homes = readArrangement("board", puzzle.tiles, rows * cols);
  if (target === undefined) return { rows, cols, homes };
  const cellOfTile = new Int32Array(homes.length);
  for (const [cell, tile] of readArrangement("target", target, homes.length).entries())
    cellOfTile[tile] = cell;
  return { rows, cols, homes: homes.map((tile) => cellOfTile[tile]), target };
}

/** The arrangement to reach in place of reading order: one for all the boards, or one for each. */
export type Targets = Target | readonly Target[];

const isList = (targets?: Targets): targets is readonly Target[] =>
  typeof targets?.[0] === "object" && targets[0] !== null;

export const targetAt = (targets: Targets | undefined, index: number): Target | undefined =>
  isList(targets) ? targets[index] : targets;

export function forEachTarget<T>(
  puzzles: readonly Puzzle[],
  targets: Targets | undefined,
  read: (puzzle: Puzzle, target?: Target) => T,
): T[] {
  if (isList(targets) && targets.length !== puzzles.length)
    throw new InputError("expected one target, or one for each board");
  return puzzles.map((puzzle, index) => read(puzzle, targetAt(targets, index)));
}

function readArrangement(name: string, tiles: Target, cells: number): Int32Array {
  if (tiles?.length !== cells)
    throw new InputError(`the ${name} needs ${cells} tiles, but has ${tiles?.length ?? 0}`);
  const arrangement = new Int32Array(cells);
  const seen = clearMarks(cells);
  for (let cell = 0; cell < cells; cell++) {
    const tile = tiles[cell] as number;
    if (!Number.isInteger(tile) || tile < 1 || tile > cells) requireInteger("a tile", tile, 1, cells);
    if (seen[tile - 1]++) throw new InputError(`tile ${tile} is on the ${name} twice`);
    arrangement[cell] = tile - 1;
  }
  return arrangement;
}
