import { counted, grouped, printable, type Verdict } from "@gridwright/io-core";
import type { Answer } from "../model/answer.js";
import { type Game, play } from "../model/game.js";
import { requireLegal, unsortedFault } from "../model/replay.js";

/** What both pictures say under the board. Throws an `InputError` if a move is off it. */
export function describeAnswer(board: Game, answer: Answer): string {
  if (answer.status === "impossible")
    return `No moves can sort this board${answer.reason ? `: ${printable(answer.reason)}` : ""}`;
  const moves = counted(answer.moves.length, "move");
  // The bound was for some other goal, so it is left out.
  if (unsortedFault(board, requireLegal(board, answer.moves))) return `${moves} to another arrangement`;
  return `${moves}, ${answer.shortest ? "the fewest possible" : `at least ${grouped(answer.lowerBound)} needed`}`;
}

/** A wrong answer as the pictures show it. */
export interface WrongAnswer {
  readonly caption: string;
  /** The board that the moves leave, unless the answer has none. */
  readonly end?: Game;
}

/** Undefined unless the verdict is a no. */
export function wrongAnswerOf(
  board: Game,
  answer: Answer | undefined,
  verdict?: Verdict,
): WrongAnswer | undefined {
  if (!verdict || verdict.ok) return undefined;
  const caption = `Wrong: ${verdict.reason}`;
  if (answer?.status !== "solved") return { caption };
  return { caption, end: play(board, requireLegal(board, answer.moves)) };
}
