import type { Board } from "../../model/board.js";
import { type Displacement, displacement, distanceBound } from "../../model/bounds.js";
import type { Cost } from "../solver.js";

/** A board's *size* is its cells, plus this for each move of its bound. */
const SIZE_PER_MOVE = 0.15;

/** The microseconds for each unit of size. */
export const TIME_PER_SIZE = {
  tileByTile: 0.13,
  /** Transport, and then the tile-by-tile solver. */
  hurried: 0.3,
  /** Transport, and the narrowest beam. */
  search: 1,
  noEffort: 3,
};
/** A unit of effort is a microsecond for each unit of size, and this many more. */
const EFFORT_BONUS = 100;

/**
 * Doubling its time saves about the same share of any board's moves. That share counts by the board's size in the total
 * length, alike for all in the mean ratio to the bound, and by 1/K in the contest's score. So a board's weight is its size,
 * plus one bonus for every board, plus one that halves at a bound of `shortBound`.
 */
const WEIGHT = { everyBoard: 1600, short: 15_000, shortBound: 20 };

const measured = new WeakMap<Board, Displacement>();

/** The `displacement` of a board that no longer changes. The schedule and each stage of a search all ask for it. */
export function displacementOf(board: Board): Displacement {
  const known = measured.get(board) ?? displacement(board);
  measured.set(board, known);
  return known;
}

export const boundOf = (board: Board): number => distanceBound(board, displacementOf(board));

export const sizeOf = (board: Board, bound: number): number => board.homes.length + SIZE_PER_MOVE * bound;

export function gridCost(board: Board): Cost {
  const bound = boundOf(board);
  const size = sizeOf(board, bound);
  return {
    fallback: TIME_PER_SIZE.tileByTile * size,
    hurried: TIME_PER_SIZE.hurried * size,
    quick: TIME_PER_SIZE.search * size,
    noEffort: TIME_PER_SIZE.noEffort * size,
    perEffort: size + EFFORT_BONUS,
    weight: size + WEIGHT.everyBoard + WEIGHT.short / (1 + bound / WEIGHT.shortBound),
    moves: bound,
  };
}
