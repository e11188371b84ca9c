import { type CommonBatchOptions, completeInSlices, MAX_CASES } from "@gridwright/io-core";
import { readFloors } from "./parse.js";
import { type Answer, isFeasible, MAX_CELLS, type Puzzle, requirePuzzle } from "./puzzle.js";

/** Options for a batch. */
export type BatchOptions = CommonBatchOptions;

/**
 * Lays the belts, in time linear in the floor. Throws an `InputError` for a bad puzzle.
 *
 * @example solve({ rows: 1, cols: 2, up: 0, right: 1, down: 0, left: 0 }).floor // "R*"
 */
export function solve(puzzle: Puzzle): Answer {
  requirePuzzle(puzzle);
  return isFeasible(puzzle) ? { status: "solved", floor: layBelts(puzzle) } : { status: "impossible" };
}

/**
 * A staircase of `U` and `R` runs from the bottom-left cell to the grinder. Any mix of `R` and `D` west of it
 * drains into it, and so does any mix of `U` and `L` east of it. So it is drawn to leave just enough cells on
 * its west for the `D` and the spare `R`: some whole rows, then part of one.
 */
function layBelts(puzzle: Puzzle): string {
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
    const westPart = "D".repeat(downs) + "R".repeat(exit - downs);
    const eastPart = "L".repeat(lefts) + "U".repeat(east - lefts);
    const line = `${westPart}${row === 0 ? "*" : "U"}${eastPart}`;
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
  return floor;
}

/** For how many rows a supply lasts. */
function lasts(supply: number, perRow: number): number {
  return perRow === 0 ? Number.POSITIVE_INFINITY : Math.floor(supply / perRow);
}

/**
 * Lays a batch of floors, and pauses now and then. There is no search to cut short, so every floor gets its answer, whatever
 * the budget or the signal. Rejects with an `InputError` if a puzzle is bad.
 *
 * @example (await solveAll(parse(text)))[0].status // "solved"
 */
export async function solveAll(
  puzzles: readonly Puzzle[],
  { onProgress }: BatchOptions = {},
): Promise<Answer[]> {
  const answers: Answer[] = [];
  function* steps(): Generator<unknown, Answer[]> {
    for (const puzzle of puzzles) yield answers.push(solve(puzzle));
    return answers;
  }
  return completeInSlices(steps(), () => onProgress?.({ finished: answers.length }));
}

/**
 * Contest input to contest output. Throws an `InputError` for bad text.
 *
 * @example solveText("1\n1 2 0 1 0 0\n") // "R*\n"
 */
export function solveText(text: string): string {
  // Each floor is laid as it is read: keeping 100,000 puzzles alive costs more than solving them.
  const floors = readFloors(text, MAX_CASES, MAX_CELLS, (puzzle) =>
    isFeasible(puzzle) ? layBelts(puzzle) : "impossible",
  );
  return `${floors.join("\n\n")}\n`;
}
