import {
  accept,
  type CaseVerdict,
  counted,
  InputError,
  judgeEachCase,
  reject,
  type Verdict,
} from "@gridwright/io-core";
import { type ParseOptions, parse } from "../formats/parse.js";
import { answerOf, tooMany } from "../formats/read-answers.js";
import { type Answer, type GivenAnswer, toAnswer } from "../model/answer.js";
import { play } from "../model/game.js";
import { travelBound } from "../model/game-bounds.js";
import { MoveList, type Moves } from "../model/moves.js";
import { moveLimit, type Puzzle, type Targets, targetAt } from "../model/puzzle.js";
import { requireOnBoard, requireSolution } from "../model/replay.js";
import { isSolvable } from "../model/solvability.js";
import { asPuzzle, toGame, toGames } from "../model/to-game.js";
import { FALSE_IMPOSSIBLE, judgeNext, judgeOutput } from "./judge-moves.js";
import { describeSummary, summarize } from "./summarize.js";

/** Options for judging solutions. */
export interface CheckOptions {
  /** The most moves that a solution may have. The default is 10,000 on the contest's kind of board, and no limit on others. */
  readonly maxMoves?: number;
}

/** The limit on moves for the board at each index. */
function limitsFor(
  puzzles: readonly Puzzle[],
  { maxMoves, target }: FileCheckOptions,
): (index: number) => number {
  if (maxMoves !== undefined && Number.isNaN(Number(maxMoves)))
    throw new InputError("expected the most moves as a number");
  return (index) => maxMoves ?? moveLimit(puzzles[index], targetAt(target, index));
}

/** The puzzle after `moves`. Throws an `InputError` if one is off the board. */
export function applyMoves(puzzle: Puzzle, moves: Moves): Puzzle {
  const board = toGame(puzzle);
  return asPuzzle(puzzle, play(board, requireOnBoard(board, moves)));
}

/** Judges an answer by replaying it. A solution needs only its `moves`. */
export function check(
  puzzle: Puzzle,
  given: GivenAnswer,
  { maxMoves, target }: CheckOptions & { readonly target?: readonly number[] } = {},
): Verdict {
  const board = toGame(puzzle, target);
  const limit = limitsFor([puzzle], { maxMoves, target })(0);
  try {
    const answer = toAnswer(given);
    if (answer.status === "impossible")
      return isSolvable(board) ? reject("answer", FALSE_IMPOSSIBLE) : accept("unreachable");
    const { length } = requireSolution(board, answer.moves);
    return length > limit ? reject("answer", tooMany(length, limit)) : accept(counted(length, "move"));
  } catch (error) {
    if (error instanceof InputError) return reject("answer", error.message);
    throw error;
  }
}

/** Options for judging a file. */
export interface FileCheckOptions extends CheckOptions {
  /** Each board's scramble length, for the contest's score. */
  readonly scrambles?: readonly number[];
  /** The arrangement to reach, in place of reading order. */
  readonly target?: Targets;
}

function requireScrambles(scrambles: readonly number[] | undefined, boards: number): void {
  if (scrambles && scrambles.length !== boards)
    throw new InputError(
      `expected a scramble length for each of ${counted(boards, "board")}, found ${scrambles.length}`,
    );
}

/**
 * Judges a whole output file. The message of a yes gives the moves against the bound, and the contest's score
 * if `scrambles` has each board's scramble length. Throws an `InputError` if `input` is bad.
 */
export function checkText(
  input: string,
  output: string,
  options: FileCheckOptions & ParseOptions = {},
): Verdict {
  const { scrambles, target } = options;
  const puzzles = parse(input, options);
  const lengths: (number | undefined)[] = [];
  requireScrambles(scrambles, puzzles.length);
  const verdict = judgeOutput(toGames(puzzles, target), output, limitsFor(puzzles, options), (moves) =>
    lengths.push(moves?.length),
  );
  return verdict.ok
    ? accept(`${verdict.message}: ${describeSummary(summarize(puzzles, lengths, scrambles, { target }))}`)
    : verdict;
}

/**
 * Judges every case of an output, past a failure too. A solution of K moves scores its scramble's length over K + 1.
 * Without `scrambles`, the board's bound plus 1 stands in for that length, so no score is above 1.
 */
export function checkCases(
  puzzles: readonly Puzzle[],
  output: string,
  { maxMoves, scrambles, target }: FileCheckOptions = {},
): CaseVerdict<Answer>[] {
  const limitAt = limitsFor(puzzles, { maxMoves, target });
  requireScrambles(scrambles, puzzles.length);
  const verdicts = judgeEachCase(toGames(puzzles, target), output, {
    startsAnother: (_board, _before, line) => !/\s/.test(line),
    judge(board, scanner, index): CaseVerdict<Answer> {
      const { moves, fault } = judgeNext(board, scanner, limitAt(index));
      if (fault && !moves && fault.reason !== FALSE_IMPOSSIBLE) return fault;
      const answer = answerOf(board, moves, !fault);
      if (fault || !moves) return { ...(fault ?? accept("unreachable")), answer };
      const { length } = moves;
      const score = (scrambles?.[index] ?? travelBound(board) + 1) / (length + 1);
      return { ...accept(counted(length, "move")), answer, length, score };
    },
  });
  return verdicts.map((verdict) => ({ ...verdict, score: verdict.score ?? 0 }));
}

/** Reads contest or JSON output for these puzzles. -1 reads as no moves. Throws an `InputError` unless all of it is right. */
export function parseSolutions(
  puzzles: readonly Puzzle[],
  output: string,
  { target }: { readonly target?: Targets } = {},
): MoveList[] {
  const solutions: MoveList[] = [];
  const verdict = judgeOutput(
    toGames(puzzles, target),
    output,
    () => Number.POSITIVE_INFINITY,
    (moves) => solutions.push(new MoveList(moves ?? new Uint32Array(0))),
  );
  if (verdict.ok) return solutions;
  throw new InputError(verdict.reason, verdict);
}
