// A *strip* is a few whole lines at one edge of a board, seen apart from the rest. Its cells count line by line from the
// outer edge, as a board's do row by row. Its *own* tiles are those that belong in it, and each is known by that cell.
import { forEachCarried, turnOf } from "../../../model/game.js";
import { allMoves, type PackedMove } from "../../../model/moves.js";

/** The orders of this many tiles fit a row of bits. */
const HALF = 4;

export interface Strip {
  readonly lines: number;
  /** The cells in a line. */
  readonly length: number;
  /** Whether the facings of the outer tiles count. Those of the rest would add little, and make a table eight times as large. */
  readonly hasFacings: boolean;
}

/** A move that touches a strip, as on a board whose rows are the strip's lines and the next one. */
export interface StripMove {
  readonly move: PackedMove;
  /** The anticlockwise quarter turns that it gives its tiles. */
  readonly turn: number;
  /** Where the tile in each cell of its block goes. */
  readonly images: ReadonlyMap<number, number>;
  /** On the strip's inner edge: the cell outside from which it takes a tile in, and the cell where that lands. */
  readonly intake?: { readonly from: number; readonly to: number };
}

export const cellsOf = ({ lines, length }: Strip): number => lines * length;

/** The first own tiles are the *outer* ones, and the rest are the *inner* ones. */
export const outerTilesOf = (strip: Strip): number =>
  Math.max(Math.min(HALF, cellsOf(strip)), cellsOf(strip) - HALF);

export function movesOf(strip: Strip): StripMove[] {
  const cells = cellsOf(strip);
  return allMoves(strip.lines + 1, strip.length).map((move) => {
    const images = new Map<number, number>();
    let intake: StripMove["intake"];
    forEachCarried({ cols: strip.length }, move, (from, to) => {
      images.set(from, to);
      if (from >= cells && to < cells) intake = { from, to };
    });
    return { move, turn: turnOf(move), images, intake };
  });
}

/** How many ways there are to fill a strip with some of its own tiles, and the rest with outsiders. */
export function arrangementsOf(strip: Strip): number {
  const cells = cellsOf(strip);
  // By how many cells are taken, the ways to place the tiles so far. Each stays outside, or takes a free cell.
  const ways = new Array<number>(cells + 1).fill(0);
  ways[0] = 1;
  for (let tile = 0; tile < cells; tile++) {
    const facings = strip.hasFacings && tile < outerTilesOf(strip) ? 2 : 1;
    for (let taken = tile; taken >= 0; taken--) ways[taken + 1] += ways[taken] * (cells - taken) * facings;
  }
  return ways.reduce((sum, count) => sum + count);
}
