import { stepsBelow } from "@gridwright/io-core";
import type { Puzzle } from "../model/puzzle.js";

/** A corner of the board, renumbered so that each tile still wants to go about the same way. */
function crop(puzzle: Puzzle, rows: number, cols: number, isFromEnd: boolean): Puzzle {
  const first = isFromEnd ? (puzzle.rows - rows) * puzzle.cols + puzzle.cols - cols : 0;
  const kept = Array.from(
    { length: rows * cols },
    (_, cell) => puzzle.tiles[first + Math.floor(cell / cols) * puzzle.cols + (cell % cols)],
  );
  const homeColumn = (tile: number): number => (tile - 1) % puzzle.cols;
  const inOrder = kept.toSorted((a, b) => a - b);
  const numbers = new Map<number, number>();
  for (let row = 0; row < rows; row++) {
    const line = inOrder.slice(row * cols, (row + 1) * cols).sort((a, b) => homeColumn(a) - homeColumn(b));
    for (const tile of line) numbers.set(tile, numbers.size + 1);
  }
  return { rows, cols, tiles: kept.map((tile) => numbers.get(tile) ?? tile) };
}

function sendHome({ rows, cols, tiles }: Puzzle, misplaced: readonly number[]): Puzzle {
  const moved = [...tiles];
  for (const tile of misplaced) {
    moved[moved.indexOf(tile)] = moved[tile - 1];
    moved[tile - 1] = tile;
  }
  return { rows, cols, tiles: moved };
}

/** Boards with fewer rows or columns, then ones with fewer tiles out of place. */
export function* smaller(puzzle: Puzzle): Iterable<Puzzle> {
  const { rows, cols, tiles } = puzzle;
  const fewerRows = stepsBelow(rows, 2);
  const fewerCols = stepsBelow(cols, 2);
  for (let step = 0; step < Math.max(fewerRows.length, fewerCols.length); step++) {
    for (const isFromEnd of [false, true]) {
      if (step < fewerRows.length) yield crop(puzzle, fewerRows[step], cols, isFromEnd);
      if (step < fewerCols.length) yield crop(puzzle, rows, fewerCols[step], isFromEnd);
    }
  }
  const misplaced = tiles.filter((tile, cell) => tile !== cell + 1);
  for (const kept of stepsBelow(misplaced.length, 0)) {
    yield sendHome(puzzle, misplaced.slice(kept));
    if (kept > 0) yield sendHome(puzzle, misplaced.slice(0, -kept));
  }
}
