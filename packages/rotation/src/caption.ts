import { counted, grouped } from "@gridwright/io-core";
import type { Answer } from "./puzzle.js";
import type { Board } from "./rules/board.js";
import { requireOnBoard, unsortedFault } from "./rules/replay.js";

/** What both pictures say under the board. Throws an `InputError` if a move is off it. */
export function describeAnswer(board: Board, answer: Answer): string {
  if (answer.status === "impossible") return "No moves can sort this board";
  const moves = counted(answer.moves.length, "move");
  // The bound was for some other goal, so it is left out.
  if (unsortedFault(board, requireOnBoard(board, answer.moves))) return `${moves} to another arrangement`;
  return `${moves}, ${answer.shortest ? "the fewest possible" : `at least ${grouped(answer.lowerBound)} needed`}`;
}
