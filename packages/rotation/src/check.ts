import { accept, counted, InputError, judgeCases, reject, type Verdict } from "@gridwright/io-core";
import { parse } from "./parse.js";
import {
  CONTEST_MAX_MOVES,
  type GivenAnswer,
  type Puzzle,
  type Targets,
  targetAt,
  toAnswer,
  toBoard,
  toBoards,
  toPuzzle,
} from "./puzzle.js";
import { readJsonAnswers } from "./read-json.js";
import { readMoves, tooMany } from "./read-moves.js";
import { afterMoves, type Board } from "./rules/board.js";
import { MoveList, type Moves } from "./rules/moves.js";
import { isReachable } from "./rules/reach.js";
import { requireOnBoard, requireSolution, unsortedFault } from "./rules/replay.js";
import { describeSummary, summarize } from "./summarize.js";

/** Options for judging solutions. */
export interface CheckOptions {
  /** The most moves that a solution may have. The default is the contest's 10,000. */
  readonly maxMoves?: number;
}

const FALSE_IMPOSSIBLE = "the answer says that the board is unreachable, but it can be solved";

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

function judgeOutput(
  boards: readonly Board[],
  output: string,
  maxMoves: number,
  onSolution: (moves: Uint32Array | undefined) => void,
): Verdict {
  return judgeCases(boards, output, (board, scanner) => {
    const { caseNumber, line } = scanner;
    const moves = readMoves(board, scanner, output, maxMoves);
    if (moves && "ok" in moves) return moves;
    const fault = moves ? unsortedFault(board, moves) : isReachable(board) && FALSE_IMPOSSIBLE;
    if (fault) return reject("answer", fault, { caseNumber, line });
    onSolution(moves);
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
  options: CheckOptions & { readonly scrambles?: readonly number[]; readonly target?: Targets } = {},
): Verdict {
  const { maxMoves = CONTEST_MAX_MOVES, scrambles, target } = options;
  requireMoveLimit(maxMoves);
  const puzzles = parse(input);
  const lengths: (number | undefined)[] = [];
  if (scrambles && scrambles.length !== puzzles.length) {
    throw new InputError(
      `expected a scramble length for each of ${counted(puzzles.length, "board")}, found ${scrambles.length}`,
    );
  }
  const verdict = judgeOutput(toBoards(puzzles, target), output, maxMoves, (moves) =>
    lengths.push(moves?.length),
  );
  return verdict.ok
    ? accept(`${verdict.message}: ${describeSummary(summarize(puzzles, lengths, scrambles, { target }))}`)
    : verdict;
}

/** Reads contest or JSON output for these puzzles. -1 reads as no moves. Throws an `InputError` unless all of it is right. */
export function parseSolutions(
  puzzles: readonly Puzzle[],
  output: string,
  { target }: { readonly target?: Targets } = {},
): MoveList[] {
  if (/^\s*\{/.test(output)) {
    return readJsonAnswers(puzzles.length, output).map(({ answer, ...place }, index) => {
      const verdict = check(puzzles[index], answer, {
        maxMoves: Number.POSITIVE_INFINITY,
        target: targetAt(target, index),
      });
      if (!verdict.ok) throw new InputError(verdict.reason, place);
      return answer.status === "solved" ? answer.moves : MoveList.from([]);
    });
  }
  const solutions: MoveList[] = [];
  const verdict = judgeOutput(toBoards(puzzles, target), output, Number.POSITIVE_INFINITY, (moves) =>
    solutions.push(new MoveList(moves ?? new Uint32Array(0))),
  );
  if (verdict.ok) return solutions;
  throw new InputError(verdict.reason, verdict);
}
