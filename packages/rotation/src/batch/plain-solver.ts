import { Random } from "@gridwright/io-core";
import { leastTime } from "../attempt/size.js";
import type { Outcome, Search, Task } from "../attempt/task.js";
import { deadlineClock, type Timer, WALL_TIMER, workClock } from "../clock.js";
import { withEngine } from "../engine/engine.js";
import { solveTiny, TINY_CELLS } from "../exact/tiny-table.js";
import { type Solver, searchThenProve } from "./loop.js";
import { Pace } from "./pace.js";
import { better, isProven } from "./results.js";
import { effortTime, timeAt } from "./schedule.js";

/** A search that runs this many microseconds late may still end: rote would take about as long. */
const GRACE = 2000;

/** Solves plain boards by the schedule's shares, and learns the machine's pace from each. `timer` measures the deadline. */
export function plainSolver(search: Search, timer: Timer = WALL_TIMER): Solver {
  const ownPace = new Pace(timer);
  return (batch, { board, known, ledger, shouldStop, onImprove }, { slot, threads, helper }) => {
    const { schedule, deadline, effort, optimal, assuredTime } = batch;
    if (board.homes.length <= TINY_CELLS) {
      const moves = solveTiny(board);
      const outcome = moves && { moves, lowerBound: moves.length, byRote: false };
      if (outcome) onImprove?.(outcome);
      return outcome;
    }
    const random = new Random(batch.seed, helper);
    const work = (time: number, more?: Partial<Task>): Outcome =>
      search({ board, time, optimal: false, known, onImprove, ...more }, workClock(shouldStop), random);
    if (effort !== undefined)
      return searchThenProve(optimal, (more) => work(effortTime(board, effort), more));

    const assured =
      assuredTime === undefined || helper > 0 ? undefined : work(leastTime(board) + assuredTime);
    if (assured && (isProven(assured) || timer.now() >= deadline)) return assured;
    // Building the engine must not come out of the first board's share.
    if (timer.now() < deadline) withEngine((engine) => engine.estimates.of(board));
    const pace = helper > 0 ? new Pace(timer) : ownPace;
    const left = (deadline - timer.now()) / pace.ratio;
    const time = helper > 0 || !Number.isFinite(left) ? left : timeAt(schedule, slot, left, threads);
    const task = { board, time, optimal, known, ledger, onImprove };
    return better(
      assured,
      pace.measure((paced) => search(task, deadlineClock(paced, left + GRACE, shouldStop), random)),
    );
  };
}
