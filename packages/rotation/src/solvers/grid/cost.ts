import type { Board } from "../../model/board.js";
import { distanceBound } from "../../model/bounds.js";
import { TINY_CELLS } from "../exact/tiny-table.js";

/** A board's *size* is its cells, plus this for each move of its bound. */
const SIZE_PER_MOVE = 0.15;

/** The cheapest ways to solve a board, and the microseconds that each takes for a unit of size. */
export const TIME_PER_SIZE = {
  /** Each tile is walked home in turn. */
  tileByTile: 0.45,
  /** Transport brings the tiles near their homes first. */
  hurried: 0.7,
  /** Transport, and the narrowest beam. */
  search: 1.25,
};

/** How much work a board is. One that is looked up in a table counts for nothing. */
export function sizeOf(board: Board, bound: number = distanceBound(board)): number {
  return board.homes.length <= TINY_CELLS ? 0 : board.homes.length + SIZE_PER_MOVE * bound;
}

/** The time of the quickest search. */
export function leastTime(board: Board): number {
  return TIME_PER_SIZE.search * sizeOf(board);
}
