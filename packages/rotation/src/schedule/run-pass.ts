// One thread's part in a pass. Times are in microseconds.
import { Random } from "@gridwright/io-core";
import type { Impossible } from "../model/answer.js";
import type { Game } from "../model/game.js";
import { type Timer, workClock } from "../solvers/clock.js";
import type { ChooseSolver, Outcome, Solver, Task } from "../solvers/solver.js";
import { Pace } from "./pace.js";
import type { Allowance } from "./plan.js";
import { type Queue, timeFor } from "./queue.js";

/** A search that runs this late may still end: the tile-by-tile solver would take about as long. */
const GRACE = 2000;
/** With less time left than this, a thread that has run out of games helps with no other. */
const LEAST_HELP = 50_000;

/** All that a thread needs for a pass, but for the games. It is plain data. */
export interface Pass extends Allowance {
  readonly queue: Queue;
  /** By a game's index, its best solution so far. */
  readonly known: readonly (Outcome | undefined)[];
  readonly seed: number;
  readonly isFirst: boolean;
  /** The time for printing that follows the deadline, on a typical core. A slower one must leave more. */
  readonly printTime: number;
}

/** News of one game, as plain data. */
export interface Report {
  readonly index: number;
  readonly result: Outcome | Impossible;
  /** Whether the game has had its turn in the last pass. */
  readonly isFinished?: boolean;
}

/** What a thread works with, from pass to pass. */
export interface ThreadContext {
  readonly games: readonly Game[];
  readonly chooseSolver: ChooseSolver;
  readonly timer: Timer;
  readonly threads: number;
  /** Whether the batch is cancelled, or another thread has settled this game. */
  shouldStop(index: number): boolean;
  /** Whether even a first solution is no longer wanted, where it is slow to find. */
  hasGivenUp?(): boolean;
  memoryOf?(index: number): Uint16Array | undefined;
  report(report: Report): void;
}

export class PassRunner {
  private readonly paces = new Map<Solver, Pace>();

  constructor(private readonly context: ThreadContext) {}

  /** Takes turns from the queue until none is left, and yields after each. Then it helps any other threads. */
  *run(pass: Pass, takeTurn: () => number): Generator<void> {
    const { order } = pass.queue;
    let turn = takeTurn();
    for (; turn < order.length; turn = takeTurn()) yield this.search(pass, turn, 0);
    // Fixed work must repeat exactly, so there each game keeps to one thread.
    if (this.context.threads > 1 && (pass.effort ?? pass.bonus) === undefined)
      this.help(pass, turn - order.length + 1);
  }

  /** Each thread draws one turn past the end of the queue, which numbers the helpers from 1. */
  private help(pass: Pass, helper: number): void {
    const { games, chooseSolver, timer, shouldStop } = this.context;
    const { order } = pass.queue;
    const canUseHelp = (turn: number): unknown =>
      !shouldStop(order[turn]) && (!pass.optimal || chooseSolver(games[order[turn]]).sharesProofs);
    while (pass.deadline - timer.now() > LEAST_HELP) {
      const open = [...order.keys()].filter(canUseHelp).reverse();
      if (open.length === 0) return;
      const turn = open[(helper - 1) % open.length];
      this.search(pass, turn, helper);
      if (!shouldStop(order[turn])) return;
    }
  }

  private search(pass: Pass, turn: number, helper: number): void {
    const { games, chooseSolver, timer, shouldStop, report } = this.context;
    const index = pass.queue.order[turn];
    const game = games[index];
    const known = pass.known[index];
    const solver = chooseSolver(game);
    const isFinished = pass.isLast && helper === 0;
    const isOver = (): boolean => shouldStop(index) || timer.now() > pass.deadline + GRACE;
    if (known && !pass.isFirst && isOver()) {
      report({ index, result: known, isFinished });
      return;
    }
    if (solver.isSlowToStart && this.context.hasGivenUp?.()) return;

    const random = new Random(pass.seed, helper);
    const optimal = pass.optimal === true;
    const memory = this.context.memoryOf?.(index);
    const onImprove = (result: Outcome): void => report({ index, result });
    const taskOf = (time: number): Task => ({ game, time, optimal, known, helper, memory, onImprove });
    const cost = solver.costOf(game);
    const { effort, bonus } = pass;
    if (effort !== undefined || bonus !== undefined) {
      const time = effort === undefined ? cost.quick + (bonus ?? 0) : cost.noEffort + effort * cost.perEffort;
      const clock = workClock(isOver);
      report({ index, result: solver.solve(taskOf(time), clock, random), isFinished });
      timer.spend(clock.now());
      return;
    }
    if (timer.now() < pass.deadline) solver.prepare?.(game);
    const pace = this.paces.get(solver) ?? new Pace(timer, solver);
    this.paces.set(solver, pace);
    const deadline = pass.deadline - pass.printTime * Math.max(0, pace.ratio - 1);
    const left = Math.max(0, deadline - timer.now()) / pace.ratio;
    const takesAll = helper > 0 || !Number.isFinite(left);
    const time = takesAll ? left : timeFor(pass.queue, turn, cost, left, this.context.threads);
    const result = pace.measure(time, (paced) =>
      solver.solve(taskOf(time), { now: paced.now, spend: paced.spend, stopped: isOver }, random),
    );
    report({ index, result, isFinished });
  }
}
