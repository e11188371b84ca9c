import { TINY_CELLS } from "../exact/tiny-table.js";
import type { Board } from "../rules/board.js";
import { distanceBound } from "../rules/bounds.js";

/** A board's *size* is its cells, plus this for each move of its bound. */
const SIZE_PER_MOVE = 0.15;
/** The quickest search worth starting takes this many microseconds for each unit of size. */
export const LEAST_TIME_PER_SIZE = 3;

/** How much work a board is. One that is looked up in a table counts for nothing. */
export function sizeOf(board: Board, bound: number = distanceBound(board)): number {
  return board.homes.length <= TINY_CELLS ? 0 : board.homes.length + SIZE_PER_MOVE * bound;
}

/** The time of the quickest search worth starting. */
export function leastTime(board: Board): number {
  return LEAST_TIME_PER_SIZE * sizeOf(board);
}
