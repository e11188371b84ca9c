import { joinChunks } from "@gridwright/io-core";
import { format } from "./format.js";
import { parse } from "./parse.js";
import { type Answer, isFeasible, type Puzzle, requirePuzzle } from "./puzzle.js";

/**
 * Lays the belts, in time linear in the floor.
 *
 * A staircase of `U` and `R` runs from the bottom-left cell to the grinder. Any mix of `R` and `D` west of it
 * drains into it, and so does any mix of `U` and `L` east of it. So it is drawn to leave just enough cells on
 * its west for the `D` and the spare `R`: some whole rows, then part of one.
 */
export function solve(puzzle: Puzzle): Answer {
  requirePuzzle(puzzle);
  if (!isFeasible(puzzle)) return { status: "impossible" };
  const { rows, cols } = puzzle;
  let { down, left } = puzzle;
  let westCells = puzzle.right - (cols - 1) + down;
  // The column where the staircase leaves this row upwards.
  let exit = cols - 1;
  let floor = "";
  for (let row = 0; row < rows; ) {
    const west = Math.min(exit, westCells);
    const east = cols - 1 - exit;
    const downs = Math.min(down, west);
    const lefts = Math.min(left, east);
    const line = `${"D".repeat(downs)}${"R".repeat(exit - downs)}${row === 0 ? "*" : "U"}${"L".repeat(lefts)}${"U".repeat(east - lefts)}`;
    // Equal rows are laid together, so a floor of any height takes a few string operations.
    const copies =
      row === 0 || west < exit
        ? 1
        : Math.min(rows - row, lasts(westCells, west), lasts(down, downs), lasts(left, lefts));
    floor += row === 0 ? line : `\n${line}`.repeat(copies);
    row += copies;
    westCells -= copies * west;
    down -= copies * downs;
    left -= copies * lefts;
    exit = west;
  }
  return { status: "solved", floor };
}

/** For how many rows a supply lasts. */
function lasts(supply: number, perRow: number): number {
  return perRow === 0 ? Number.POSITIVE_INFINITY : Math.floor(supply / perRow);
}

/** Contest input to contest output. */
export function solveText(text: string): string {
  return joinChunks(format(parse(text).map(solve)));
}
