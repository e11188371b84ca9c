// A batch is solved in passes. Each pass searches every game that is still open, starting from its best solution so far.
// Early passes are short, so that an interrupted batch has fair answers throughout. Times are in microseconds.
import { type CommonSolveOptions, InputError, requireInteger } from "@gridwright/io-core";
import type { Timer } from "../solvers/clock.js";
import type { Cost } from "../solvers/solver.js";

/** Each pass gets this many times as much as the one before, so the early ones take a twentieth of the whole. */
const GROWTH = 20;
/** An early pass with less effort than this is not worth making. */
const LEAST_EFFORT = 2;
/** Nor is one with fewer microseconds than this. */
const LEAST_TIME = 50_000;
/** Nor is one with less than this many times the time of its quick searches. */
const LEAST_OVER_QUICK = 4;
/** A first pass of quick searches is made if it takes at most this share of the budget. With less, no search is long. */
const QUICK_SHARE = 0.15;
/** Start-up on a busy machine can take a whole budget. So small input gets this much work whatever the clock says. */
const SMALL_INPUT = 60_000;
/** The most of that work that goes to one board. */
const MAX_BONUS = 3000;
/** The default budget: for one game, for each further one, and for the contest's file, with the time of its quick searches. */
const DEFAULT = { one: 1e6, further: 50_000, contest: 6.6e6, contestQuick: 3e6, overLargest: 7 };
/** Handing first solutions from thread to thread takes this long for each move of the bound. */
const HAND_OVER_TIME = 0.06;
/** Printing takes this long for each move of the bound. */
const PRINT_TIME = 0.045;
/** A batch's turns are short if no quick search takes longer than this, and it has no more work for each move of the bound. */
const SHORT_TURNS = { quick: 30_000, perMove: 4 };

/** How hard to search. */
export interface SearchOptions extends CommonSolveOptions {
  /**
   * The wall-clock budget. By default about 1 for one board, and 6.6 for a batch like the contest's.
   * With `Infinity` the search goes on until it is cancelled, or has proven every solution shortest.
   */
  readonly seconds?: number;
  /** A fixed amount of work for each board, in place of `seconds`. With one `seed`, the result never varies. */
  readonly effort?: number;
  /** From 0 to 2³² − 1. The default is 0. */
  readonly seed?: number;
  /** Search until the solution is proven shortest, or until `seconds` or `effort` is used up if one is given. */
  readonly optimal?: boolean;
  /** Hears why answers are poorer or later than they should be: the time ran out, or WebAssembly cannot start. */
  readonly onWarning?: (message: string) => void;
}

/** What the caller of a batch knows beside its options. */
export interface Timing {
  /** Where the budget starts, on the batch's timer. */
  readonly start: number;
  /** The time to leave for output, as a multiple of what the contest's format takes. */
  readonly printing?: number;
  /** Every game must have some solution soon, even if no quick search fits the budget. */
  readonly answersFirst?: boolean;
}

/** What one pass gives each game: the work of an `effort`, a quick search plus a `bonus`, or else a share of the time. */
export interface Allowance {
  readonly effort?: number;
  readonly bonus?: number;
  /** On the batch's timer. It may be infinite. */
  readonly deadline: number;
  readonly optimal?: boolean;
  readonly isLast?: boolean;
}

export class Plan {
  readonly deadline: number;
  /** What the deadline leaves for printing, on a typical core. */
  readonly printTime: number;
  private readonly defaultTime: number;

  /** Throws an `InputError` for a bad option. */
  constructor(
    private readonly costs: readonly Cost[],
    private readonly options: SearchOptions,
    private readonly timing: Timing,
  ) {
    const { seconds, effort, seed = 0, optimal } = options;
    if (seconds !== undefined && !(typeof seconds === "number" && seconds >= 0))
      throw new InputError("expected the time as a number of seconds, 0 or more");
    requireInteger("a seed", seed, 0, 2 ** 32 - 1);
    if (effort !== undefined) requireInteger("the effort", effort, 0, 1e9);
    if (effort !== undefined && seconds !== undefined)
      throw new InputError("give a time or an effort, not both");
    this.defaultTime = Math.max(
      Math.min(DEFAULT.contest, DEFAULT.one + DEFAULT.further * (costs.length - 1)),
      (DEFAULT.contest * this.sum("quick")) / DEFAULT.contestQuick,
      // Threads do not speed up one board's quick search, so a huge board needs time of its own.
      DEFAULT.overLargest * costs.reduce((most, { quick }) => Math.max(most, quick), 0),
    );
    const unstated = optimal || effort !== undefined ? Number.POSITIVE_INFINITY : this.defaultTime;
    const budget = seconds === undefined ? unstated : 1e6 * seconds;
    this.printTime = (timing.printing ?? 0) * PRINT_TIME * this.sum("moves");
    this.deadline = timing.start + budget - this.printTime;
  }

  private sum(field: keyof Cost): number {
    return this.costs.reduce((total, cost) => total + cost[field], 0);
  }

  /** About the longest that the batch keeps one thread busy, from `now` on. */
  workFrom(now: number): number {
    const { effort } = this.options;
    const search =
      effort === undefined ? this.deadline - now : this.sum("noEffort") + effort * this.sum("perEffort");
    // A worker saves nothing on a solution that takes as long to hand over as to find.
    const first = Math.max(0, this.sum("fallback") - HAND_OVER_TIME * this.sum("moves"));
    return first + (this.sum("weight") > 0 ? Math.max(0, search) : 0);
  }

  /** Whether so much `work` gives no game long. It goes by the bounds, since easy games end early and leave their time to the rest. */
  hasShortTurns(work: number): boolean {
    return (
      work <= SHORT_TURNS.perMove * this.sum("moves") &&
      this.costs.every(({ quick }) => quick <= SHORT_TURNS.quick)
    );
  }

  /** Each is planned when the one before has ended. With infinite seconds there is no last. */
  *passes(timer: Timer, threads: number): Generator<Allowance> {
    const { deadline } = this;
    const count = this.costs.length;
    const { seconds, effort, optimal } = this.options;
    if (effort !== undefined) {
      for (const less of earlier(effort, LEAST_EFFORT)) yield { effort: less, deadline };
      // A proof comes on top of the search for moves, so that asking for one never costs any.
      yield { effort, deadline, isLast: !optimal };
      if (optimal) yield { effort, deadline, optimal, isLast: true };
      return;
    }
    // With a thread for each game none waits, and a solver's own first solution comes soon enough.
    const mustWait = count > threads;
    const quick = this.sum("quick");
    if (quick < SMALL_INPUT && seconds !== 0)
      yield { bonus: Math.min(MAX_BONUS, (SMALL_INPUT - quick) / count), deadline: Number.POSITIVE_INFINITY };
    else if (mustWait && quick / threads < QUICK_SHARE * (deadline - timer.now()))
      yield { bonus: 0, deadline };
    else if (mustWait && this.timing.answersFirst) yield { deadline: timer.now() };

    if (Number.isFinite(deadline)) {
      const least = Math.max(LEAST_TIME, (LEAST_OVER_QUICK * quick) / threads);
      for (const time of mustWait ? earlier(deadline - timer.now(), least) : [])
        yield { deadline: timer.now() + time, optimal };
    } else if (!optimal) {
      // Infinite time cannot be shared out, so it comes as passes that double.
      for (let time = this.defaultTime; ; time *= 2) yield { deadline: timer.now() + time };
    } else if (mustWait) yield { deadline: timer.now() + this.defaultTime, optimal };
    yield { deadline, optimal, isLast: true };
  }
}

/** The amounts of the passes that come before one of `last`, the smallest first. */
const earlier = (last: number, least: number): number[] =>
  last / GROWTH < least ? [] : [...earlier(last / GROWTH, least), last / GROWTH];
