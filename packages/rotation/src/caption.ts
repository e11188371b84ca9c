import { counted, grouped, type Verdict } from "@gridwright/io-core";
import type { Answer } from "./puzzle.js";
import { afterMoves, type Board } from "./rules/board.js";
import { requireOnBoard, unsortedFault } from "./rules/replay.js";

/** What both pictures say under the board. Throws an `InputError` if a move is off it. */
export function describeAnswer(board: Board, answer: Answer): string {
  if (answer.status === "impossible") return "No moves can sort this board";
  const moves = counted(answer.moves.length, "move");
  // The bound was for some other goal, so it is left out.
  if (unsortedFault(board, requireOnBoard(board, answer.moves))) return `${moves} to another arrangement`;
  return `${moves}, ${answer.shortest ? "the fewest possible" : `at least ${grouped(answer.lowerBound)} needed`}`;
}

/** A wrong answer as the pictures show it. */
export interface Wreck {
  readonly caption: string;
  /** The board that the moves leave, unless the answer has none. */
  readonly end?: { readonly tiles: readonly number[]; readonly isMisplaced: (cell: number) => boolean };
}

/** Undefined unless the verdict is a no. */
export function wreckOf(board: Board, answer: Answer | undefined, verdict?: Verdict): Wreck | undefined {
  if (!verdict || verdict.ok) return undefined;
  const caption = `Wrong: ${verdict.reason}`;
  if (answer?.status !== "solved") return { caption };
  const { homes } = afterMoves(board, requireOnBoard(board, answer.moves));
  const tiles = Array.from(homes, (home) => board.target?.[home] ?? home + 1);
  return { caption, end: { tiles, isMisplaced: (cell) => homes[cell] !== cell } };
}
