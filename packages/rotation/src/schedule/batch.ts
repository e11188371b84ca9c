// A batch of games on its way to answers: the passes that are still to come, and the best result for each game so far.
import { type CommonProgress, counted, isCancelled, latched } from "@gridwright/io-core";
import { type Answer, type Impossible, solution } from "../model/answer.js";
import type { Game } from "../model/game.js";
import type { Timer } from "../solvers/clock.js";
import { better, type ChooseSolver, type Cost, isFinal, type Outcome } from "../solvers/solver.js";
import { Plan, type SearchOptions, type Timing } from "./plan.js";
import { makeQueue } from "./queue.js";
import { type Pass, PassRunner, type Report } from "./run-pass.js";

/** First solutions that come this many microseconds after the budget has ended get a warning. */
const NOTABLY_LATE = 250_000;

/** How far a batch has got. */
export interface Progress extends CommonProgress {
  /** The moves of all the best solutions so far, and the sum of their proven bounds. */
  readonly moves: number;
  readonly lowerBound: number;
}

export interface BatchSetUp extends Timing {
  readonly chooseSolver: ChooseSolver;
  readonly timer: Timer;
  /** Solutions to start from. */
  readonly known?: readonly (Outcome | undefined)[];
  /** Gets each game's first answer, each shorter one, and the same one when its bound rises. */
  readonly onNews?: (index: number, answer: Answer) => void;
}

const answerOf = (result: Outcome | Impossible): Answer =>
  "moves" in result ? solution(result.moves, result.lowerBound) : result;

export class Batch {
  readonly plan: Plan;
  readonly progress = { finished: 0, moves: 0, lowerBound: 0 };
  readonly isCancelled: () => boolean;
  private readonly costs: Cost[];
  private readonly best: (Outcome | Impossible | undefined)[];
  private readonly finished: Uint8Array;
  /** When the budget ends, or the search began if that was later, and how long after that the last first answer came. */
  private readonly due: number;
  private overrun = 0;

  /** Throws an `InputError` for a bad option. */
  constructor(
    readonly games: readonly Game[],
    private readonly options: SearchOptions,
    private readonly setUp: BatchSetUp,
  ) {
    this.costs = games.map((game) => setUp.chooseSolver(game).costOf(game));
    this.plan = new Plan(this.costs, options, setUp);
    this.isCancelled = latched(() => isCancelled(options));
    this.best = games.map(() => undefined);
    this.finished = new Uint8Array(games.length);
    this.due = Math.max(this.plan.deadline, setUp.timer.now());
    for (const [index, result] of setUp.known?.entries() ?? []) if (result) this.add({ index, result });
  }

  /** Each pass must have been run, and its reports added, before the next is asked for. */
  *passes(threads: number): Generator<Pass> {
    const { seed = 0 } = this.options;
    let count = 0;
    for (const allowance of this.plan.passes(this.setUp.timer, threads)) {
      const open = [...this.best.keys()].filter((index) => !this.best[index] || !isFinal(this.best[index]));
      const isFirst = count === 0;
      count++;
      if (open.length === 0 || (!isFirst && this.isCancelled())) return;
      const known = this.best.map((result) =>
        result && "moves" in result && !isFinal(result) ? result : undefined,
      );
      // Each pass takes another way than the one before.
      const ownSeed = allowance.isLast ? seed : (seed + 0x9e3779b9 * count) >>> 0;
      const printTime = allowance.deadline === this.plan.deadline ? this.plan.printTime : 0;
      yield { ...allowance, queue: makeQueue(open, this.costs), known, isFirst, printTime, seed: ownSeed };
    }
  }

  /** Runs all the passes on this thread, and yields after each game. */
  *runHere(): Generator<void, void> {
    const { games, isCancelled: shouldStop } = this;
    const runner = new PassRunner({
      ...this.setUp,
      games,
      threads: 1,
      shouldStop,
      report: (news) => this.add(news),
    });
    for (const pass of this.passes(1)) {
      let turns = 0;
      yield* runner.run(pass, () => turns++);
    }
  }

  add({ index, result, isFinished }: Report): void {
    const { progress } = this;
    const before = this.best[index] as Outcome | undefined;
    const best = "moves" in result ? better(before, result) : result;
    this.best[index] = best;
    if (!before) this.overrun = this.setUp.timer.now() - this.due;
    if ((isFinished || isFinal(best)) && !this.finished[index]) {
      this.finished[index] = 1;
      progress.finished++;
    }
    const added = "moves" in best ? best.moves.length - (before?.moves.length ?? 0) : 0;
    const proven = "moves" in best ? best.lowerBound - (before?.lowerBound ?? 0) : 0;
    progress.moves += added;
    progress.lowerBound += proven;
    if (!before || added < 0 || proven > 0) this.setUp.onNews?.(index, answerOf(best));
  }

  /** The answers in order, with a gap for a game that was given up. `onWarning` hears what has made them poor or late. */
  conclude(): (Answer | undefined)[] {
    const { onWarning } = this.options;
    for (const warning of onWarning ? this.warnings() : []) if (warning) onWarning?.(warning);
    return this.best.map((result) => result && answerOf(result));
  }

  private *warnings(): Iterable<string | undefined> {
    const isOpen = (result?: Outcome | Impossible): result is Outcome =>
      result !== undefined && !isFinal(result);
    const solvers = new Set(
      this.games.filter((_, index) => isOpen(this.best[index])).map(this.setUp.chooseSolver),
    );
    yield* new Set(Array.from(solvers, (solver) => solver.whySlow?.()));
    const unsearched = this.best.filter((result) => isOpen(result) && result.isTileByTile).length;
    if (unsearched > 0)
      yield `the time ran out, so the tile-by-tile solver finished ${counted(unsearched, "board")}, in far more moves than a search takes`;
    if (this.overrun > NOTABLY_LATE)
      yield `finding a first solution for every board overran the time by ${(this.overrun / 1e6).toFixed(1)} s`;
  }
}
