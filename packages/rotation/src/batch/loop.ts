import { Random } from "@gridwright/io-core";
import { leastTime } from "../attempt/size.js";
import type { Outcome, Search, Task } from "../attempt/task.js";
import { deadlineClock, type Timer, WALL_TIMER, workClock } from "../clock.js";
import { withEngine } from "../engine/engine.js";
import { solveTiny, TINY_CELLS } from "../exact/tiny-table.js";
import { Pace } from "./pace.js";
import type { Batch } from "./plan.js";
import { better, isProven, type Report } from "./results.js";
import { effortTime, timeAt } from "./schedule.js";

/** A search that runs this many microseconds late may still end: rote would take about as long. */
const GRACE = 2000;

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

/** Takes slots of the schedule until none is left, and yields the report on each board. */
export function* runBatch(batch: Batch, shift: Shift): Generator<Report> {
  const { order } = batch.schedule;
  let taken = 0;
  const { takeSlot = () => taken++ } = shift;
  const pace = new Pace(shift.timer ?? WALL_TIMER);
  for (let slot = takeSlot(); slot < order.length; slot = takeSlot())
    yield { index: order[slot], outcome: runSlot(batch, shift, slot, 0, pace), finished: true };
}

/**
 * Undefined if the board is unreachable. A `helper` above 0 is a thread that has run out of boards, and tries
 * another way for one that is still open.
 */
export function runSlot(
  batch: Batch,
  shift: Shift,
  slot: number,
  helper: number,
  pace: Pace = new Pace(shift.timer ?? WALL_TIMER),
): Outcome | undefined {
  const { schedule, deadline, effort, optimal, assuredTime } = batch;
  const { search, threads = 1, timer = WALL_TIMER } = shift;
  const { board, known, ledger, shouldStop, onImprove } = shift.jobFor(schedule.order[slot]);
  if (board.homes.length <= TINY_CELLS) {
    const moves = solveTiny(board);
    const outcome = moves && { moves, lowerBound: moves.length, byRote: false };
    if (outcome) onImprove?.(outcome);
    return outcome;
  }
  const random = new Random(batch.seed, helper);
  const work = (time: number, more?: Partial<Task>): Outcome =>
    search({ board, time, optimal: false, known, onImprove, ...more }, workClock(shouldStop), random);

  if (effort !== undefined) {
    // A proof comes on top of the plain search, so that asking for one never costs moves.
    const plain = work(effortTime(board, effort));
    if (!optimal || isProven(plain)) return plain;
    return better(plain, work(effortTime(board, effort), { optimal, known: plain.moves }));
  }
  const assured = assuredTime === undefined || helper > 0 ? undefined : work(leastTime(board) + assuredTime);
  if (assured && (isProven(assured) || timer.now() >= deadline)) return assured;
  // Building the engine must not come out of the first board's share.
  if (timer.now() < deadline) withEngine((engine) => engine.estimates.of(board));
  const left = (deadline - timer.now()) / pace.ratio;
  const time = helper > 0 || !Number.isFinite(left) ? left : timeAt(schedule, slot, left, threads);
  const task = { board, time, optimal, known, ledger, onImprove };
  return better(
    assured,
    pace.measure((paced) => search(task, deadlineClock(paced, left + GRACE, shouldStop), random)),
  );
}
