// How many shortest solutions a board has.
import {
  type CommonBatchOptions,
  type CommonSolveOptions,
  complete,
  completeInSlices,
  grouped,
  InputError,
  isCancelled,
  latched,
  WallClock,
} from "@gridwright/io-core";
import type { Impossible } from "./model/answer.js";
import type { Game } from "./model/game.js";
import { gameBound } from "./model/game-bounds.js";
import { MoveList } from "./model/moves.js";
import type { Puzzle, Target, Targets } from "./model/puzzle.js";
import { obstacleOf } from "./model/solvability.js";
import { toGame, toGames } from "./model/to-game.js";
import type { Clock } from "./solvers/clock.js";
import { MAX_COUNTED_MOVES, MAX_SEARCHED_CELLS, shortestSolutions } from "./solvers/exhaustive.js";

/** The most solutions of one board that are listed. */
const MAX_LISTED = 100_000;
/** Boards take turns, so that a hard one holds up no other. The first turn is this many microseconds, and each pass is longer. */
const FIRST_TURN = 500_000;
const GROWTH = 4;

/** All the shortest solutions of a board have been counted. */
export interface Counted {
  readonly status: "counted";
  /** The fewest moves. */
  readonly length: number;
  readonly count: number;
  /** With `list`, the solutions. It holds the first 100,000 of any more. */
  readonly solutions?: MoveList[];
}

/** The time ran out, or the search was cancelled. */
export interface Uncounted {
  readonly status: "unknown";
  /** No solution is shorter. It is the fewest moves if any solution has been found. */
  readonly lowerBound: number;
  /** How many shortest solutions have been found. */
  readonly atLeast: number;
  /** With `list`, those solutions. */
  readonly solutions?: MoveList[];
}

/** What counting a board's shortest solutions gives. */
export type Count = Counted | Uncounted | Impossible;

/** Options for one board. By default there is no time limit. */
export interface CountOptions extends CommonSolveOptions {
  /** The arrangement to reach, in place of reading order. */
  readonly target?: Target;
  /** Gives the solutions too. */
  readonly list?: boolean;
}

/** Options for a batch, whose boards share the time. */
export interface CountAllOptions extends Omit<CountOptions, "target">, CommonBatchOptions {
  /** The arrangement to reach, in place of reading order: one for all the boards, or one for each. */
  readonly target?: Targets;
}

/**
 * Counts a board's shortest solutions. Two are one if they differ only in the order of moves that share no cell, or in which
 * way a half turn goes. Throws an `InputError` for a bad puzzle or option.
 *
 * @example count({ rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] }) // {"status": "counted", "length": 2, "count": 1}
 */
export function count(puzzle: Puzzle, options: CountOptions = {}): Count {
  return complete(new Counter([toGame(puzzle, options.target)], options).run())[0];
}

/**
 * Counts a batch on the calling thread, and pauses often. Rejects with an `InputError` for a bad puzzle or option.
 *
 * @example await countAll(parse(text), { seconds: 60, list: true, signal: controller.signal });
 */
export async function countAll(puzzles: readonly Puzzle[], options: CountAllOptions = {}): Promise<Count[]> {
  const counter = new Counter(toGames(puzzles, options.target), options);
  return completeInSlices(counter.run(), () => options.onProgress?.({ finished: counter.finished }));
}

class Counter {
  finished = 0;
  private readonly clock: Clock;

  constructor(
    private readonly games: readonly Game[],
    private readonly options: Omit<CountAllOptions, "target">,
  ) {
    const { seconds = Number.POSITIVE_INFINITY } = options;
    if (!(typeof seconds === "number" && seconds >= 0))
      throw new InputError("expected the time as a number of seconds, 0 or more");
    for (const [index, game] of games.entries())
      requireCountable(game, games.length > 1 ? index + 1 : undefined);
    const timer = new WallClock();
    const deadline = timer.now() + 1e6 * seconds;
    this.clock = {
      now: () => timer.now(),
      spend: (work) => timer.spend(work),
      stopped: latched(() => timer.now() >= deadline || isCancelled(options)),
    };
  }

  *run(): Generator<void, Count[]> {
    const { games, clock } = this;
    const counts = games.map((game): Count => {
      const reason = obstacleOf(game);
      if (reason) return { status: "impossible", reason };
      return {
        status: "unknown",
        lowerBound: gameBound(game),
        atLeast: 0,
        ...(this.options.list && { solutions: [] }),
      };
    });
    const open = new Set([...counts.keys()].filter((index) => counts[index].status === "unknown"));
    this.finished = games.length - open.size;
    for (let turn = FIRST_TURN; open.size > 0; turn *= GROWTH) {
      for (const index of open) {
        if (clock.stopped()) return counts;
        const end = open.size > 1 ? clock.now() + turn : Number.POSITIVE_INFINITY;
        counts[index] = further(counts[index] as Uncounted, yield* this.countUntil(games[index], end));
        if (counts[index].status === "counted") open.delete(index);
        this.finished = games.length - open.size;
      }
    }
    return counts;
  }

  /** Each turn starts afresh, since a search that waited would hold on to its tables. */
  private *countUntil(game: Game, end: number): Generator<void, Counted | Uncounted> {
    const { clock } = this;
    const list: { solutions?: MoveList[] } = this.options.list ? { solutions: [] } : {};
    let length = 0;
    let found = 0;
    for (const news of shortestSolutions(game, clock)) {
      if (typeof news === "number") length = news;
      else if (++found <= MAX_LISTED) list.solutions?.push(new MoveList(news));
      if (clock.now() >= end || clock.stopped())
        return { status: "unknown", lowerBound: length, atLeast: found, ...list };
      yield;
    }
    return { status: "counted", length, count: found, ...list };
  }
}

/** The result of whichever turn got further. A later one can be cut short. */
function further(earlier: Uncounted, later: Counted | Uncounted): Count {
  if (later.status === "counted" || later.lowerBound > earlier.lowerBound) return later;
  return later.atLeast > earlier.atLeast ? later : earlier;
}

function requireCountable(game: Game, caseNumber?: number): void {
  const cells = game.homes.length;
  if ((game.goal || game.clockwise) && cells > MAX_SEARCHED_CELLS)
    throw new InputError(
      `with equal tiles, free cells or clockwise turns only, the limit of a count is ${MAX_SEARCHED_CELLS} cells, and this board has ${grouped(cells)}`,
      { caseNumber },
    );
  const bound = gameBound(game);
  if (bound > MAX_COUNTED_MOVES)
    throw new InputError(
      `the limit of a count is ${MAX_COUNTED_MOVES} moves, and this board needs at least ${grouped(bound)}`,
      { caseNumber },
    );
}
