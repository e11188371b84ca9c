// The same road as `solve`, with only two solvers plugged in, so that a program that imports nothing else stays small.
import { complete, WallClock } from "@gridwright/io-core";
import type { Answer } from "./model/answer.js";
import { forEachTarget, type Puzzle, type Targets, toBoard } from "./model/puzzle.js";
import { Batch } from "./schedule/batch.js";
import type { SearchOptions } from "./schedule/plan.js";
import { tableSolver } from "./solvers/exact/solvers.js";
import { TINY_CELLS } from "./solvers/exact/tiny-table.js";
import { engineSlowness, withEngine } from "./solvers/grid/engine/engine.js";
import { singleAttemptSolver } from "./solvers/grid/single-attempt.js";
import type { ChooseSolver } from "./solvers/solver.js";

export { parseContest } from "./formats/contest-input.js";
export { format } from "./formats/format.js";

const MANY_BOARDS = 100;

const chooseSolver: ChooseSolver = ({ homes }) =>
  homes.length <= TINY_CELLS ? tableSolver : singleAttemptSolver;

/**
 * Solves plain boards on this thread, with no proofs, and leaves time to print the answers.
 * Throws an `InputError` for a bad puzzle or option, and for Twiddle's other modes.
 *
 * @example for (const chunk of format(solveQuickly(parseContest(text), { seconds: 6 }))) process.stdout.write(chunk);
 */
export function solveQuickly(
  puzzles: readonly Puzzle[],
  {
    seconds,
    onWarning,
    target,
  }: Pick<SearchOptions, "seconds" | "onWarning"> & { readonly target?: Targets } = {},
): Answer[] {
  const timer = new WallClock();
  const start = timer.now();
  const boards = forEachTarget(puzzles, target, toBoard);
  // Without the kernel a large batch is solved mostly tile by tile, and takes far longer to print.
  const printing = boards.length > MANY_BOARDS && seconds !== 0 ? withEngine(engineSlowness) : 1;
  // With no proofs, passes without end would never be over. So infinite time is one last attempt at each board.
  const optimal = seconds === Number.POSITIVE_INFINITY;
  const batch = new Batch(boards, { seconds, optimal, onWarning }, { chooseSolver, timer, start, printing });
  complete(batch.runHere());
  return batch.conclude() as Answer[];
}
