import type { Random } from "@gridwright/io-core";
import type { Board } from "../model/board.js";
import type { Clock } from "./clock.js";
import type { ProofRecord } from "./exact/proof-record.js";

/** A solution as the search passes it about. */
export interface Found {
  readonly moves: Uint32Array;
  /** Whether the time ran out, so that some or all of the tiles were placed by rote. */
  readonly isTileByTile: boolean;
}

export interface Outcome extends Found {
  readonly lowerBound: number;
}

/** What is asked of the search of one board, which has more than nine cells. */
export interface Task {
  readonly board: Board;
  /** In microseconds. May be infinite if `optimal` is set. */
  readonly time: number;
  readonly optimal: boolean;
  /** A solution to start from. */
  readonly known?: Uint32Array;
  /** The record of a proof that other threads work on too. */
  readonly record?: ProofRecord;
  /** Gets the first solution, each shorter one, and the same one when its bound rises. */
  readonly onImprove?: (best: Outcome) => void;
}

export type Search = (task: Task, clock: Clock, random: Random) => Outcome;
