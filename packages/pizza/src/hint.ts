import type { Pattern } from "./model/pattern.js";
import { ANY, readBoard } from "./model/pieces.js";
import type { PartialBoard, Puzzle } from "./model/puzzle.js";
import { type Conflict, findConflict } from "./rate.js";
import { findMistake, type Mistake } from "./solvers/logic/mistake.js";
import type { Placement, Step } from "./solvers/logic/steps.js";
import { Walkthrough } from "./solvers/logic/walkthrough.js";
import type { Pausable } from "./solvers/pausable.js";
import { runAll, type SearchOptions, searching } from "./solvers/schedule.js";
import { countingEncoding } from "./solvers/search/neighbours.js";
import { smallestBoard } from "./solvers/search/smallest.js";

/** The next piece to put down, with a whole argument from the pieces on the board. Or what is wrong with those. */
export type Hint =
  | { readonly status: "step"; readonly place: Placement; readonly steps: readonly Step[] }
  | Mistake
  | { readonly status: "solved" }
  | Conflict
  | { readonly status: "unknown" };

/**
 * The next step from a partly filled board, towards the smallest board that completes it. Throws an `InputError` for a
 * bad puzzle or board.
 *
 * @example hint({ size: 2, clues: [] }, [["Aa", "Ab"], ["Ba", null]]).status // "step"
 */
export function hint(puzzle: Puzzle, board: PartialBoard, options: SearchOptions = {}): Hint {
  const batch = searching([puzzle], (size, patterns) => findHint(size, patterns, given));
  const given = readBoard(puzzle.size, board);
  return runAll(batch, options)[0];
}

function* findHint(size: number, patterns: readonly Pattern[], given: readonly number[]): Pausable<Hint> {
  const encoding = countingEncoding(size, patterns);
  for (const [cell, piece] of given.entries())
    if (piece !== ANY) encoding.solver.addClause([encoding.piece(cell, piece)]);
  const solution = yield* smallestBoard(encoding);
  if (!solution) return (yield* findMistake(size, patterns, given)) ?? (yield* findConflict(size, patterns));
  const walkthrough = new Walkthrough(size, patterns, solution, given);
  yield* walkthrough.advance();
  const { steps } = walkthrough;
  const place = steps.at(-1)?.place;
  return place ? { status: "step", place, steps } : { status: "solved" };
}
