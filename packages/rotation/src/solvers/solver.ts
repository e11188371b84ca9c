// What every solver offers, and all that the schedule knows of one. Times are in microseconds on a typical core.
import type { Random } from "@gridwright/io-core";
import type { Impossible } from "../model/answer.js";
import type { Game } from "../model/game.js";
import type { Clock } from "./clock.js";

/** A solution, and how short any solution is proven to be. */
export interface Outcome {
  readonly moves: Uint32Array;
  readonly lowerBound: number;
  /** Whether the time ran out, and the tile-by-tile solver has made the solution far longer than a search would. */
  readonly isTileByTile?: boolean;
}

/** The time that a game takes, at each level of care. */
export interface Cost {
  /** For any valid solution; for a rough one; and for the quickest real search. */
  readonly fallback: number;
  readonly hurried: number;
  readonly quick: number;
  /** What effort 0 stands for, and what each unit of effort adds. */
  readonly noEffort: number;
  readonly perEffort: number;
  /** The game's claim on the spare time of a batch. It is 0 if the first solution is as a rule proven shortest. */
  readonly weight: number;
  /** About the fewest moves, by which the time for printing is judged. */
  readonly moves: number;
}

/** The length of a task's `memory`. */
export const MEMORY_LENGTH = 32_768;

/** One search of one game. */
export interface Task {
  readonly game: Game;
  /** May be infinite if `optimal` is set. */
  readonly time: number;
  readonly optimal: boolean;
  /** The best so far, from an earlier search or from the user. */
  readonly known?: Outcome;
  /** Above 0 on a thread that has joined the one whose game this is, and should try another way. */
  readonly helper?: number;
  /** Starts as zeros, lasts from search to search, and is shared by all the threads that work on this game. */
  readonly memory?: Uint16Array;
  /** Gets the first solution, each shorter one, and the same one when its bound rises. */
  readonly onImprove?: (best: Outcome) => void;
}

export interface Solver {
  costOf(game: Game): Cost;
  /** Always gives a valid answer, however little time there is, and ends early once that is proven shortest. */
  solve(task: Task, clock: Clock, random: Random): Outcome | Impossible;
  /** Builds what all of a thread's searches need, so that the first game does not pay for it. */
  prepare?(game: Game): void;
  /** How many times slower than its costs say this solver is here, and why. */
  slowness?(): number;
  whySlow?(): string | undefined;
  /** Whether a second thread speeds up a proof. */
  readonly sharesProofs?: boolean;
  /** Whether a first solution can take far longer than to print it. */
  readonly isSlowToStart?: boolean;
}

export type ChooseSolver = (game: Game) => Solver;

/** The shorter solution, with the higher bound. A tie goes to the later, which gives later searches new ground. */
export function better(earlier: Outcome | undefined, later: Outcome): Outcome {
  if (!earlier) return later;
  const { moves } = earlier.moves.length < later.moves.length ? earlier : later;
  // What beats a search's solution is as good as one, whoever finished it.
  const isTileByTile = earlier.isTileByTile && later.isTileByTile;
  return { moves, isTileByTile, lowerBound: Math.max(earlier.lowerBound, later.lowerBound) };
}

/** Whether no search could change this answer. */
export const isFinal = (result: Outcome | Impossible): boolean =>
  !("moves" in result) || result.moves.length <= result.lowerBound;
