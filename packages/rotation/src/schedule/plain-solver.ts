import { Random } from "@gridwright/io-core";
import { deadlineClock, type Timer, WALL_TIMER, workClock } from "../solvers/clock.js";
import { solveTiny, TINY_CELLS } from "../solvers/exact/tiny-table.js";
import { leastTime } from "../solvers/grid/cost.js";
import { withEngine } from "../solvers/grid/engine/engine.js";
import type { Outcome, Search, Task } from "../solvers/solver.js";
import { type Solver, searchThenProve } from "./loop.js";
import { Pace } from "./pace.js";
import { effortTime, timeAt } from "./queue.js";
import { better, isProven } from "./results.js";

/** A search that runs this many microseconds late may still end: rote would take about as long. */
const GRACE = 2000;

/** Solves plain boards by the schedule's shares, and learns the machine's pace from each. `timer` measures the deadline. */
export function plainSolver(search: Search, timer: Timer = WALL_TIMER): Solver {
  const ownPace = new Pace(timer);
  return (batch, { board, known, record, shouldStop, onImprove }, { slot, threads, helper }) => {
    const { schedule, deadline, effort, optimal, assuredTime } = batch;
    if (board.homes.length <= TINY_CELLS) {
      const moves = solveTiny(board);
      const outcome = moves && { moves, lowerBound: moves.length, isTileByTile: false };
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
    if (timer.now() < deadline) withEngine((engine) => engine.heuristics.of(board));
    const pace = helper > 0 ? new Pace(timer) : ownPace;
    const left = (deadline - timer.now()) / pace.ratio;
    const time = helper > 0 || !Number.isFinite(left) ? left : timeAt(schedule, slot, left, threads);
    const task = { board, time, optimal, known, record, onImprove };
    return better(
      assured,
      pace.measure((paced) => search(task, deadlineClock(paced, left + GRACE, shouldStop), random)),
    );
  };
}
