import { type Placement, placementOf, type Step, Walkthrough } from "./logic/steps.js";
import { compile, type Pattern } from "./pattern.js";
import { ANY, cellName, readBoard, toBoard } from "./pieces.js";
import type { Board, PartialBoard, Puzzle } from "./puzzle.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, type Task } from "./run.js";
import type { Search } from "./sat/solver.js";
import { minimalConflict } from "./search/conflict.js";
import { Model, modelOf } from "./search/model.js";
import { smallestBoard } from "./search/smallest.js";

/** `conflict` holds indexes of clues that cannot all be met, and from which none can be dropped. */
export interface Conflict {
  readonly status: "impossible";
  readonly conflict: readonly number[];
}

/** The steps to the smallest board, or why there is none. */
export type Explanation =
  | { readonly status: "solved"; readonly board: Board; readonly steps: readonly Step[] }
  | Conflict
  | { readonly status: "unknown" };

/** The next piece to put down and why, or some pieces of which at least one is wrong. */
export type Hint =
  | { readonly status: "step"; readonly place: Placement; readonly steps: readonly Step[] }
  | { readonly status: "mistake"; readonly pieces: readonly Placement[]; readonly text: string }
  | { readonly status: "solved" }
  | Conflict
  | { readonly status: "unknown" };

function* findConflict(size: number, patterns: readonly Pattern[]): Search<Conflict> {
  const model = new Model(size, patterns.length);
  const switches = patterns.map((pattern) => model.addSwitchedClue(pattern));
  const conflict = yield* minimalConflict(model.solver, switches);
  return { status: "impossible", conflict: conflict.map((isOn) => switches.indexOf(isOn)) };
}

function explaining(puzzle: Puzzle): Task<Explanation> {
  const patterns = compile(puzzle);
  return {
    *search() {
      const solution = yield* smallestBoard(modelOf(puzzle.size, patterns));
      if (!solution) return yield* findConflict(puzzle.size, patterns);
      const walkthrough = new Walkthrough(puzzle, patterns, solution);
      const steps: Step[] = [];
      for (let next = yield* walkthrough.next(); next; next = yield* walkthrough.next())
        steps.push(next.step);
      return { status: "solved", board: toBoard(puzzle.size, solution), steps };
    },
    unfinished: () => ({ status: "unknown" }),
  };
}

/** How to solve the puzzle step by step, or which clues conflict. */
export function explain(puzzle: Puzzle, options: SearchOptions = {}): Explanation {
  return runAll([explaining(puzzle)], options)[0];
}

/** Explains a batch, sharing the time as `solveAll` does. */
export async function explainAll(
  puzzles: readonly Puzzle[],
  options: BatchOptions = {},
): Promise<Explanation[]> {
  return runAllAsync(puzzles.map(explaining), options);
}

/** The next step from a partly filled board, towards the smallest board that completes it. */
export function hint(puzzle: Puzzle, board: PartialBoard, options: SearchOptions = {}): Hint {
  const patterns = compile(puzzle);
  const given = readBoard(puzzle.size, board);
  return runAll<Hint>(
    [{ search: () => findHint(puzzle, patterns, given), unfinished: () => ({ status: "unknown" }) }],
    options,
  )[0];
}

function* findHint(puzzle: Puzzle, patterns: readonly Pattern[], given: readonly number[]): Search<Hint> {
  const { size } = puzzle;
  const model = modelOf(size, patterns);
  const filled = [...given.keys()].filter((cell) => given[cell] !== ANY);
  const literals = filled.map((cell) => model.piece(cell, given[cell]));
  if (!(yield* model.solver.solve(literals))) {
    const wrong = yield* minimalConflict(model.solver, literals);
    if (wrong.length === 0) return yield* findConflict(size, patterns);
    const cells = filled.filter((_, index) => wrong.includes(literals[index]));
    const pieces = cells.map((cell) => placementOf(size, cell, given[cell]));
    const named = cells.map((cell, index) => `${pieces[index].piece} at ${cellName(size, cell)}`);
    return { status: "mistake", pieces, text: `No board meets the clues with ${named.join(" and ")}.` };
  }
  for (const literal of literals) model.solver.addClause([literal]);
  const walkthrough = new Walkthrough(puzzle, patterns, (yield* smallestBoard(model)) ?? [], given);
  for (let next = yield* walkthrough.next(); next; next = yield* walkthrough.next()) {
    if (next.step.place)
      return { status: "step", place: next.step.place, steps: [...next.support, next.step] };
  }
  return { status: "solved" };
}
