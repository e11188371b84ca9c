import { grouped, InputError, type Rejection, readAnswers, reject, type Scanner } from "@gridwright/io-core";
import { type Answer, type Puzzle, solution, type Targets, toBoards } from "./puzzle.js";
import type { Board } from "./rules/board.js";
import { lowerBound } from "./rules/bounds.js";
import { packMove } from "./rules/moves.js";
import { offBoard, unsortedFault } from "./rules/replay.js";

/** A move takes at least this many characters. */
const MOVE_CHARACTERS = 6;

export const tooMany = (count: number, limit: number): string =>
  `${grouped(count)} moves are more than the limit of ${grouped(limit)}`;

/** Reads one answer of `output` as numbers, whatever the white space. -1 reads as undefined. */
export function readMoves(
  board: Board,
  scanner: Scanner,
  output: string,
  maxMoves: number,
): Uint32Array | undefined | Rejection {
  const next = (what: string, low: number, high: number): number => {
    scanner.expectLine(what);
    return scanner.integer(what, low, high);
  };
  const count = next("the number of moves", -1, 1e15);
  if (count < 0) return undefined;
  if (count > maxMoves) return reject("answer", tooMany(count, maxMoves), scanner);
  // The text runs out before the array does, so a wild count takes no memory.
  const moves = new Uint32Array(Math.min(count, Math.ceil(output.length / MOVE_CHARACTERS)));
  for (let index = 0; index < count; index++) {
    const clockwise = next("a move's direction", 0, 1);
    const row = next("a move's row", -1e9, 1e9);
    const col = next("a move's column", -1e9, 1e9);
    if (row < 1 || row >= board.rows || col < 1 || col >= board.cols) {
      return reject("answer", offBoard(board, index + 1, row, col), scanner);
    }
    moves[index] = packMove(row - 1, col - 1, clockwise);
  }
  return moves;
}

/** Reads contest output for these puzzles, right or wrong. Throws an `InputError` if a move is off its board. */
export function parseAnswers(
  puzzles: readonly Puzzle[],
  output: string,
  { target }: { readonly target?: Targets } = {},
): Answer[] {
  return readAnswers(toBoards(puzzles, target), output, (board, scanner) => {
    const moves = readMoves(board, scanner, output, Number.POSITIVE_INFINITY);
    if (!moves) return { status: "impossible" };
    if ("ok" in moves) throw new InputError(moves.reason, moves);
    const answer = solution(moves, lowerBound(board));
    return { ...answer, shortest: answer.shortest && !unsortedFault(board, moves) };
  });
}
