import { findMistake, type Mistake } from "./logic/mistake.js";
import type { Placement, Step } from "./logic/steps.js";
import { Walkthrough } from "./logic/walkthrough.js";
import type { Pattern } from "./pattern.js";
import { ANY, readBoard } from "./pieces.js";
import type { PartialBoard, Puzzle } from "./puzzle.js";
import { type Conflict, findConflict } from "./rate.js";
import { runAll, type SearchOptions, searching } from "./run.js";
import type { Search } from "./sat/solver.js";
import { countingModel } from "./search/neighbours.js";
import { smallestBoard } from "./search/smallest.js";

/** The next piece to put down, with a whole argument from the pieces on the board. Or what is wrong with those. */
export type Hint =
  | { readonly status: "step"; readonly place: Placement; readonly steps: readonly Step[] }
  | Mistake
  | { readonly status: "solved" }
  | Conflict
  | { readonly status: "unknown" };

/** The next step from a partly filled board, towards the smallest board that completes it. */
export function hint(puzzle: Puzzle, board: PartialBoard, options: SearchOptions = {}): Hint {
  const batch = searching([puzzle], (size, patterns) => findHint(size, patterns, given));
  const given = readBoard(puzzle.size, board);
  return runAll(batch, options)[0];
}

function* findHint(size: number, patterns: readonly Pattern[], given: readonly number[]): Search<Hint> {
  const model = countingModel(size, patterns);
  for (const [cell, piece] of given.entries())
    if (piece !== ANY) model.solver.addClause([model.piece(cell, piece)]);
  const solution = yield* smallestBoard(model);
  if (!solution) return (yield* findMistake(size, patterns, given)) ?? (yield* findConflict(size, patterns));
  const walkthrough = new Walkthrough(size, patterns, solution, given);
  yield* walkthrough.advance();
  const { steps } = walkthrough;
  const place = steps.at(-1)?.place;
  return place ? { status: "step", place, steps } : { status: "solved" };
}
