// A beam often stalls on the last tiles of a board of two rows, where one swap can take eleven moves. The table for tiny boards
// finishes those in the fewest.
import { afterMoves, type Board } from "../../../model/board.js";
import { colOf, concatMoves, packMove } from "../../../model/moves.js";
import { solveTiny } from "../../exact/index.js";

const END_COLS = 4;

/** How many tiles a beam must have placed for `playEndgame` to take over. */
export const endgameRank = ({ rows, cols }: Board): number =>
  rows === 2 ? 2 * (cols - END_COLS) : rows * cols;

/** Completes `moves`, which sort all but the last four columns. It takes back the last of them that stay inside those. */
export function playEndgame(board: Board, moves: Uint32Array): Uint32Array {
  const { cols } = board;
  const left = cols - END_COLS;
  let kept = moves.length;
  while (kept > 0 && colOf(moves[kept - 1]) >= left) kept--;
  const opening = moves.subarray(0, kept);
  const reached = afterMoves(board, opening).homes;
  const homes = Int32Array.of(...reached.subarray(left, cols), ...reached.subarray(cols + left)).map(
    (home) => (home < cols ? home - left : home - 2 * left),
  );
  const ending = solveTiny({ rows: 2, cols: END_COLS, homes }) as Uint32Array;
  return concatMoves(
    opening,
    ending.map((move) => move + packMove(0, left, 0)),
  );
}
