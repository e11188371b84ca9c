import { lowerBound } from "./model/bounds.js";
import { type Answer, forEachTarget, type Puzzle, type Targets, toBoard } from "./model/puzzle.js";
import { runBatch } from "./schedule/loop.js";
import { plainSolver } from "./schedule/plain-solver.js";
import { planBatch, type SearchOptions } from "./schedule/plan.js";
import { Results } from "./schedule/results.js";
import { wallTime } from "./solvers/clock.js";
import { attempt } from "./solvers/grid/attempt.js";
import { engineSlowness, withEngine } from "./solvers/grid/engine/engine.js";
import type { Search } from "./solvers/solver.js";

export { parseContest } from "./formats/contest-input.js";
export { format } from "./formats/format.js";

/** More time than this for one attempt gains little, in microseconds. */
const MAX_ATTEMPT_TIME = 1e6;
const MANY_BOARDS = 100;

const searchOnce: Search = ({ board, time }, clock, random) => ({
  ...attempt(board, Math.min(MAX_ATTEMPT_TIME, time), clock, random),
  lowerBound: lowerBound(board),
});

/**
 * Solves a batch on this thread with one attempt at each board, and leaves time to print the answers.
 * It has no exact search and no threads, so a program that imports nothing else stays small.
 */
export function solveQuickly(
  puzzles: readonly Puzzle[],
  options: Pick<SearchOptions, "seconds" | "onWarning"> & { readonly target?: Targets } = {},
): Answer[] {
  const start = wallTime();
  const boards = forEachTarget(puzzles, options.target, toBoard);
  // Without the kernel a large batch is solved mostly by rote, and takes far longer to print.
  const printing = boards.length > MANY_BOARDS && options.seconds !== 0 ? withEngine(engineSlowness) : 1;
  const batch = planBatch(boards, { seconds: options.seconds }, start, printing);
  const results = new Results(boards.length);
  const solver = plainSolver(searchOnce);
  for (const report of runBatch(batch, { solver, jobFor: (index) => ({ board: boards[index] }) }))
    results.add(report);
  return results.conclude(options.onWarning);
}
