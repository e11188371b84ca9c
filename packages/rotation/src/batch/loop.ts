import { Random } from "@gridwright/io-core";
import type { Search, Task } from "../attempt/task.js";
import { deadlineClock, type Timer, WALL_TIMER, workClock } from "../clock.js";
import { withEngine } from "../engine/engine.js";
import { TINY_CELLS, tinyAnswer } from "../exact/tiny-table.js";
import { type Answer, solution } from "../puzzle.js";
import type { Batch } from "./plan.js";
import { effortTime, timeAt } from "./schedule.js";

/** One board of a batch, and who listens to its search. */
export interface Job extends Pick<Task, "board" | "known" | "ledger" | "onImprove"> {
  readonly shouldStop?: () => boolean;
}

/** One thread's part in a batch. */
export interface Shift {
  readonly search: Search;
  /** The job for a board, by its index in the input. */
  readonly jobFor: (index: number) => Job;
  /** How many threads share the batch, and the next slot that none has taken. By default this one is alone. */
  readonly threads?: number;
  readonly takeSlot?: () => number;
  /** What the batch's deadline is measured by. The default is real time. */
  readonly timer?: Timer;
}

/** Takes slots of the schedule until none is left, and yields each board's index with its answer. */
export function* runBatch(batch: Batch, shift: Shift): Generator<[number, Answer]> {
  const { order } = batch.schedule;
  let taken = 0;
  const { takeSlot = () => taken++ } = shift;
  for (let slot = takeSlot(); slot < order.length; slot = takeSlot())
    yield [order[slot], runSlot(batch, shift, slot)];
}

/** A `helper` above 0 is a thread that has run out of boards, and tries another way for one that is still open. */
export function runSlot(batch: Batch, shift: Shift, slot: number, helper = 0): Answer {
  const { schedule, deadline, effort, optimal } = batch;
  const { search, threads = 1, timer = WALL_TIMER } = shift;
  const { board, known, ledger, shouldStop, onImprove } = shift.jobFor(schedule.order[slot]);
  if (board.homes.length <= TINY_CELLS) {
    const answer = tinyAnswer(board);
    if (answer.status === "solved") onImprove?.(solution(answer.moves.packed.slice(), answer.lowerBound));
    return answer;
  }
  const random = new Random(batch.seed, helper);
  const task = (time: number): Task => ({ board, time, optimal, known, ledger, onImprove });
  if (effort !== undefined) return search(task(effortTime(board, effort)), workClock(shouldStop), random);
  // Building the engine must not come out of the first board's share.
  if (timer.now() < deadline) withEngine(() => {});
  const left = deadline - timer.now();
  const time = helper > 0 || !Number.isFinite(left) ? left : timeAt(schedule, slot, left, threads);
  return search(task(time), deadlineClock(timer, deadline, shouldStop), random);
}
