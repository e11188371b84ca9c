import {
  accept,
  type CaseVerdict,
  counted,
  InputError,
  judgeEachCase,
  reject,
  type Verdict,
  verdictOnAll,
} from "@gridwright/io-core";
import { type ParseOptions, parse } from "../formats/parse.js";
import { tooMany } from "../formats/read-answers.js";
import { type Answer, type GivenAnswer, toAnswer } from "../model/answer.js";
import { travelBound } from "../model/game-bounds.js";
import { MoveList } from "../model/moves.js";
import { moveLimit, type Puzzle, type Target, type Targets, targetAt } from "../model/puzzle.js";
import { requireSolution } from "../model/replay.js";
import { isSolvable } from "../model/solvability.js";
import { toGame, toGames } from "../model/to-game.js";
import { FALSE_IMPOSSIBLE, judgeNext, slipAdviser } from "./judge-moves.js";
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

/**
 * Judges an answer by replaying it. The moves alone will do. Throws an `InputError` for a bad puzzle or
 * option.
 *
 * @example check(puzzle, answer.moves).ok // true
 */
export function check(
  puzzle: Puzzle,
  given: GivenAnswer,
  { maxMoves, target }: CheckOptions & { readonly target?: Target } = {},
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

/**
 * Judges a whole output file. The message of a yes gives the moves against the bound, and the contest's score if
 * `scrambles` has each board's scramble length. Throws an `InputError` if `input` is bad.
 *
 * @example checkText("1\n2 3\n1 5 2\n4 6 3\n", "1\n0 1 2\n").ok // true
 */
export function checkText(
  input: string,
  output: string,
  options: FileCheckOptions & ParseOptions = {},
): Verdict {
  const puzzles = parse(input, options);
  const verdicts = checkCases(puzzles, output, options);
  const verdict = verdictOnAll(verdicts);
  if (!verdict.ok) return verdict;
  const summary = summarize(
    puzzles,
    verdicts.map(({ length }) => length),
    options.scrambles,
    options,
  );
  const { points, score } = summary;
  return {
    ...accept(`${verdict.message}: ${describeSummary(summary)}`),
    points,
    ...(score !== undefined && { score }),
  };
}

/**
 * Judges every case of an output, past a failure too. A solution of K moves scores its scramble's length over K + 1.
 * Without `scrambles`, the board's bound plus 1 stands in for that length, so no score is above 1. Throws an
 * `InputError` for a bad puzzle or option.
 *
 * @example checkCases(parse(text), output).map((verdict) => verdict.ok) // [true]
 */
export function checkCases(
  puzzles: readonly Puzzle[],
  output: string,
  { maxMoves, scrambles, target }: FileCheckOptions = {},
): CaseVerdict<Answer>[] {
  const limitAt = limitsFor(puzzles, { maxMoves, target });
  if (scrambles && scrambles.length !== puzzles.length)
    throw new InputError(
      `expected a scramble length for each of ${counted(puzzles.length, "board")}, found ${scrambles.length}`,
    );
  const games = toGames(puzzles, target);
  const adviseOn = slipAdviser(games, output, limitAt);
  const verdicts = judgeEachCase(games, output, {
    startsAnother: (_game, _before, line) => !/\s/.test(line),
    judge(game, scanner, index): CaseVerdict<Answer> {
      const start = scanner.position;
      const { answer, fault } = judgeNext(game, scanner, limitAt(index));
      if (fault)
        return {
          ...adviseOn(fault, index, scanner.text.slice(start, scanner.position)),
          ...(answer && { answer }),
        };
      if (answer?.status !== "solved") return { ...accept("unreachable"), answer };
      const { length } = answer.moves;
      const score = (scrambles?.[index] ?? travelBound(game) + 1) / (length + 1);
      return { ...accept(counted(length, "move")), answer, length, score };
    },
  });
  return verdicts.map((verdict) => ({ ...verdict, score: verdict.score ?? 0 }));
}

/**
 * Reads contest or JSON output for these puzzles. -1 reads as no moves. Throws an `InputError` unless all of it is
 * right.
 *
 * @example await solveAll(puzzles, { solutions: parseSolutions(puzzles, output), effort: 10 })
 */
export function parseSolutions(
  puzzles: readonly Puzzle[],
  output: string,
  { target }: { readonly target?: Targets } = {},
): MoveList[] {
  return checkCases(puzzles, output, { target, maxMoves: Number.POSITIVE_INFINITY }).map((verdict) => {
    if (!verdict.ok) throw new InputError(verdict.reason, verdict);
    return MoveList.from(verdict.answer?.status === "solved" ? verdict.answer.moves : []);
  });
}
