import type { Outcome, Task } from "../solvers/solver.js";
import type { Batch } from "./plan.js";
import { better, isProven, type Report } from "./results.js";

/** One board of a batch, and who listens to its search. */
export interface Job extends Pick<Task, "board" | "known" | "record" | "onImprove"> {
  readonly shouldStop?: () => boolean;
}

/** A board's turn in the schedule. */
export interface Turn {
  readonly slot: number;
  readonly threads: number;
  /** Above 0 for a thread that has run out of boards, and tries another way for one that is still open. */
  readonly helper: number;
}

/** Gives a board its time, and searches it. Undefined if the board is unreachable. */
export type Solver = (batch: Batch, job: Job, turn: Turn) => Outcome | undefined;

/** One thread's part in a batch. */
export interface Shift {
  readonly solver: Solver;
  /** The job for a board, by its index in the input. */
  readonly jobFor: (index: number) => Job;
  /** How many threads share the batch, and the next slot that none has taken. By default this one is alone. */
  readonly threads?: number;
  readonly takeSlot?: () => number;
}

/** Takes slots of the schedule until none is left, and yields the report on each board. */
export function* runBatch(batch: Batch, shift: Shift): Generator<Report> {
  const { order } = batch.schedule;
  let taken = 0;
  const { solver, jobFor, threads = 1, takeSlot = () => taken++ } = shift;
  for (let slot = takeSlot(); slot < order.length; slot = takeSlot()) {
    const index = order[slot];
    yield { index, outcome: solver(batch, jobFor(index), { slot, threads, helper: 0 }), finished: true };
  }
}

/** At a fixed effort a proof comes on top of the search for moves, so that asking for one never costs any. */
export function searchThenProve(
  optimal: boolean,
  work: (more?: Pick<Task, "optimal" | "known">) => Outcome,
): Outcome {
  const found = work();
  return !optimal || isProven(found) ? found : better(found, work({ optimal, known: found.moves }));
}
