import { pieceName } from "../../model/pieces.js";

/** Rows and columns count from 0. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A piece on a cell. */
export interface Placement extends Cell {
  readonly piece: string;
}

/** Something that is said, with what a page should mark for it. */
export interface Remark {
  readonly text: string;
  /** The clues that it speaks of, as indexes into the puzzle's. */
  readonly clues: readonly number[];
  readonly cells: readonly Cell[];
  /** What it says of those cells, if anything. */
  readonly claim?: Claim;
}

/** A piece such as `Ab`, or a kind of piece such as `A*`, is `at` the one cell, `among` the cells, or `not` in any. */
export interface Claim {
  readonly piece: string;
  readonly is: "at" | "among" | "not";
}

/** One step of a solution. */
export interface Step extends Remark {
  /** The earlier steps that it rests on, by their index. The pieces on the board go without saying. */
  readonly uses: readonly number[];
  /** Every clue behind it, those of the steps that it rests on too. */
  readonly grounds: readonly number[];
  /** Whether it has to try a choice. */
  readonly tries: boolean;
  /** The course of a choice that fails, in parts that add up to `text`. */
  readonly trial?: readonly Remark[];
  /** The piece that it puts down, if any. */
  readonly place?: Placement;
}

export const cellOf = (size: number, cell: number): Cell => ({
  row: Math.floor(cell / size),
  col: cell % size,
});

export const placementOf = (size: number, cell: number, piece: number): Placement => ({
  ...cellOf(size, cell),
  piece: pieceName(size, piece),
});
