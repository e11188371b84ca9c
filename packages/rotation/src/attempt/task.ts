import type { Random } from "@gridwright/io-core";
import type { Clock } from "../clock.js";
import type { Solution } from "../puzzle.js";
import type { Board } from "../rules/board.js";

/** What is asked of the search of one board, which has more than nine cells. */
export interface Task {
  readonly board: Board;
  /** In microseconds. May be infinite if `optimal` is set. */
  readonly time: number;
  readonly optimal: boolean;
  /** A solution to start from. */
  readonly known?: Uint32Array;
  readonly onImprove?: (best: Solution) => void;
}

export type Search = (task: Task, clock: Clock, random: Random) => Solution;
