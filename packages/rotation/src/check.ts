import {
  accept,
  counted,
  grouped,
  InputError,
  judgeCases,
  type Rejection,
  reject,
  type Scanner,
  type Verdict,
} from "@gridwright/io-core";
import { parse } from "./parse.js";
import { CONTEST_MAX_MOVES, type GivenAnswer, type Puzzle, toAnswer, toBoard, toPuzzle } from "./puzzle.js";
import { afterMoves, type Board } from "./rules/board.js";
import { MoveList, type Moves, packMove } from "./rules/moves.js";
import { isReachable } from "./rules/reach.js";
import { offBoard, requireOnBoard, requireSolution, unsortedFault } from "./rules/replay.js";
import { describeSummary, summarize } from "./summarize.js";

/** Options for judging solutions. */
export interface CheckOptions {
  /** The most moves that a solution may have. The default is the contest's 10,000. */
  readonly maxMoves?: number;
}

const FALSE_IMPOSSIBLE = "the answer says that the board is unreachable, but it can be solved";

const tooMany = (count: number, limit: number): string =>
  `${grouped(count)} moves are more than the limit of ${grouped(limit)}`;

function requireMoveLimit(maxMoves: number): void {
  if (Number.isNaN(Number(maxMoves))) throw new InputError("expected the most moves as a number");
}

/** The puzzle after `moves`. Throws an `InputError` if one is off the board. */
export function applyMoves(puzzle: Puzzle, moves: Moves): Puzzle {
  const board = toBoard(puzzle);
  return toPuzzle(afterMoves(board, requireOnBoard(board, moves)));
}

/** Judges an answer by replaying it. A solution needs only its `moves`. */
export function check(
  puzzle: Puzzle,
  given: GivenAnswer,
  { maxMoves = CONTEST_MAX_MOVES, target }: CheckOptions & { readonly target?: readonly number[] } = {},
): Verdict {
  const board = toBoard(puzzle, target);
  requireMoveLimit(maxMoves);
  try {
    const answer = toAnswer(given);
    if (answer.status === "impossible")
      return isReachable(board) ? reject("answer", FALSE_IMPOSSIBLE) : accept("unreachable");
    const { length } = requireSolution(board, answer.moves);
    return length > maxMoves ? reject("answer", tooMany(length, maxMoves)) : accept(counted(length, "move"));
  } catch (error) {
    if (error instanceof InputError) return reject("answer", error.message);
    throw error;
  }
}

/** Reads one answer as numbers, whatever the white space, and replays it. -1 reads as undefined. */
function readSolution(
  board: Board,
  scanner: Scanner,
  maxMoves: number,
  room: number,
): Uint32Array | undefined | Rejection {
  const next = (what: string, low: number, high: number): number => {
    scanner.expectLine(what);
    return scanner.integer(what, low, high);
  };
  const place = { caseNumber: scanner.caseNumber, line: scanner.line };
  const count = next("the number of moves", -1, 1e15);
  if (count < 0) return isReachable(board) ? reject("answer", FALSE_IMPOSSIBLE, place) : undefined;
  if (count > maxMoves) return reject("answer", tooMany(count, maxMoves), place);
  // The text runs out before `room` moves, so a wild count takes no memory.
  const moves = new Uint32Array(Math.min(count, room));
  for (let index = 0; index < count; index++) {
    const clockwise = next("a move's direction", 0, 1);
    const row = next("a move's row", -1e9, 1e9);
    const col = next("a move's column", -1e9, 1e9);
    if (row < 1 || row >= board.rows || col < 1 || col >= board.cols) {
      return reject("answer", offBoard(board, index + 1, row, col), scanner);
    }
    moves[index] = packMove(row - 1, col - 1, clockwise);
  }
  const fault = unsortedFault(board, moves);
  return fault ? reject("answer", fault, place) : moves;
}

function judgeOutput(
  puzzles: readonly Puzzle[],
  output: string,
  maxMoves: number,
  onSolution: (moves: Uint32Array | undefined) => void,
): Verdict {
  return judgeCases(puzzles, output, (puzzle, scanner) => {
    const result = readSolution(toBoard(puzzle), scanner, maxMoves, Math.ceil(output.length / 6));
    if (result && "ok" in result) return result;
    onSolution(result);
    return undefined;
  });
}

/**
 * Judges a whole output file. The message of a yes gives the moves against the bound, and the contest's score
 * if `scrambles` has each board's scramble length. Throws an `InputError` if `input` is bad.
 */
export function checkText(
  input: string,
  output: string,
  options: CheckOptions & { readonly scrambles?: readonly number[] } = {},
): Verdict {
  const { maxMoves = CONTEST_MAX_MOVES, scrambles } = options;
  requireMoveLimit(maxMoves);
  const puzzles = parse(input);
  const lengths: (number | undefined)[] = [];
  if (scrambles && scrambles.length !== puzzles.length) {
    throw new InputError(
      `expected a scramble length for each of ${counted(puzzles.length, "board")}, found ${scrambles.length}`,
    );
  }
  const verdict = judgeOutput(puzzles, output, maxMoves, (moves) => lengths.push(moves?.length));
  return verdict.ok
    ? accept(`${verdict.message}: ${describeSummary(summarize(puzzles, lengths, scrambles))}`)
    : verdict;
}

/** Reads contest output for these puzzles. -1 reads as no moves. Throws an `InputError` unless all of it is right. */
export function parseSolutions(puzzles: readonly Puzzle[], output: string): MoveList[] {
  const solutions: MoveList[] = [];
  const verdict = judgeOutput(puzzles, output, Number.POSITIVE_INFINITY, (moves) =>
    solutions.push(new MoveList(moves ?? new Uint32Array(0))),
  );
  if (verdict.ok) return solutions;
  throw new InputError(verdict.reason, verdict);
}
