import { stepsBelow } from "@gridwright/io-core";
import type { Puzzle } from "../puzzle.js";
import { type ByBelt, floorWith } from "./floors.js";

/** Smaller floors with the same balance of belts, then this floor with its `D` and `L` turned into `R` and `U`. */
export function* smaller(puzzle: Puzzle): Iterable<Puzzle> {
  const { rows, cols, up, right, down, left } = puzzle;
  const spareUp = up - (rows - 1);
  const spareRight = right - (cols - 1);
  const spare: ByBelt = [Math.max(0, spareUp), Math.max(0, spareRight), down, left];
  const shares: ByBelt = spare.some(Boolean) ? spare : [1, 0, 0, 0];
  const missing = [Math.max(0, -spareUp), Math.max(0, -spareRight)] as const;
  const fewerRows = stepsBelow(rows, 1);
  const fewerCols = stepsBelow(cols, 1);
  for (let step = 0; step < Math.max(fewerRows.length, fewerCols.length); step++) {
    if (step < fewerRows.length) yield floorWith(fewerRows[step], cols, shares, missing);
    if (step < fewerCols.length) yield floorWith(rows, fewerCols[step], shares, missing);
  }
  if (down > 0) yield { ...puzzle, right: right + down, down: 0 };
  if (left > 0) yield { ...puzzle, up: up + left, left: 0 };
}
