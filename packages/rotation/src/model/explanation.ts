import type { Impossible } from "./answer.js";
import type { MoveList } from "./moves.js";

/** The name of a sequence that the method has you learn. */
export type SequenceName = "Row end" | "Column end" | "Swap" | "Long swap";

/** One step of the method for people. */
export interface MethodStep {
  /** What it is for, and why it leaves the placed tiles alone. */
  readonly text: string;
  /** There are none if its tiles are home already. */
  readonly moves: MoveList;
  /** The tiles that it is about. */
  readonly tiles: readonly number[];
  /** The tiles that it leaves at home for good. They are there after every later step too. */
  readonly placed: readonly number[];
  /** Its name, if the moves are one of the sequences to learn. */
  readonly sequence?: SequenceName;
}

/** The steps that sort a board by the method for people, or why no moves can. */
export type Explanation = { readonly status: "solved"; readonly steps: readonly MethodStep[] } | Impossible;
