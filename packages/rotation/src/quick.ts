// The same road as `solve`, with only two solvers plugged in, so that a program that imports nothing else stays small.
import { complete, WallClock } from "@gridwright/io-core";
import type { Answer } from "./model/answer.js";
import { forEachTarget, type Puzzle, type Targets, toBoard } from "./model/puzzle.js";
import { Batch } from "./schedule/batch.js";
import type { SearchOptions } from "./schedule/plan.js";
import { chooseQuickSolver } from "./solvers/choose-quick.js";
import type { Timer } from "./solvers/clock.js";

export { parseContest } from "./formats/contest-input.js";
export { format } from "./formats/format.js";

/** Microseconds between two calls of `secondsElsewhere`. */
const LOOK_INTERVAL = 10_000;

/** Options for `solveQuickly`. */
export interface QuickOptions extends Pick<SearchOptions, "seconds" | "onWarning"> {
  readonly target?: Targets;
  /** Asked now and then for time that the budget must cover beside the clock's, such as that of the compiler's threads. */
  readonly secondsElsewhere?: () => number;
}

/** The wall clock, set forward by the time that has been used elsewhere. */
function timerWith(secondsElsewhere = (): number => 0): Timer {
  const clock = new WallClock();
  let extra = 0;
  let nextLook = 0;
  const now = (): number => {
    const time = clock.now();
    if (time >= nextLook) {
      extra = Math.max(extra, 1e6 * secondsElsewhere());
      nextLook = time + LOOK_INTERVAL;
    }
    return time + extra;
  };
  return { now, spend: (work) => clock.spend(work) };
}

/**
 * Solves plain boards on this thread, with no proofs, and leaves time to print the answers.
 * Throws an `InputError` for a bad puzzle or option, and for Twiddle's other modes.
 *
 * @example for (const chunk of format(solveQuickly(parseContest(text), { seconds: 6 }))) process.stdout.write(chunk);
 */
export function solveQuickly(
  puzzles: readonly Puzzle[],
  { seconds, onWarning, target, secondsElsewhere }: QuickOptions = {},
): Answer[] {
  const timer = timerWith(secondsElsewhere);
  const start = new WallClock().now();
  const boards = forEachTarget(puzzles, target, toBoard);
  // With no proofs, passes without end would never be over. So infinite time is one last attempt at each board.
  const optimal = seconds === Number.POSITIVE_INFINITY;
  const batch = new Batch(
    boards,
    { seconds, optimal, onWarning },
    { chooseSolver: chooseQuickSolver, timer, start, printing: 1 },
  );
  complete(batch.runHere());
  return batch.conclude() as Answer[];
}
