import {
  accept,
  type CaseVerdict,
  InputError,
  isOnJson,
  judgeEachCase,
  quote,
  readAnswers,
  readJsonLine,
  reject,
  type Scanner,
  type Verdict,
  verdictOnAll,
} from "@gridwright/io-core";
import { quoteClue } from "../formats/format.js";
import { parseLazily } from "../formats/parse.js";
import { compile } from "../model/compile.js";
import { ANY, cellName, pieceName, readBoard, readPiece, toBoard } from "../model/pieces.js";
import { type Answer, CONTEST_MAX_SIZE, type Puzzle, requireAnswer } from "../model/puzzle.js";
import { type ClueState, clueJudge } from "../model/rules.js";
import { solve } from "../solve.js";
import type { SearchOptions } from "../solvers/schedule.js";

type Judge = (pieces: readonly number[]) => ClueState;

/** Tries boards in order. It shares nothing with the solver, and is quick enough for the contest's sizes. */
function firstBoard(cells: number, judges: readonly Judge[]): number[] | undefined {
  const pieces: number[] = new Array(cells).fill(ANY);
  const fill = (cell: number): boolean => {
    if (judges.some((judge) => judge(pieces) === "broken")) return false;
    if (cell === cells) return true;
    for (let piece = 0; piece < cells; piece++) {
      if (pieces.includes(piece)) continue;
      pieces[cell] = piece;
      if (fill(cell + 1)) return true;
      pieces[cell] = ANY;
    }
    return false;
  };
  return fill(0) ? pieces : undefined;
}

function smallestBoard(
  puzzle: Puzzle,
  judges: readonly Judge[],
  options: SearchOptions,
): number[] | undefined {
  if (puzzle.size <= CONTEST_MAX_SIZE) return firstBoard(puzzle.size ** 2, judges);
  const answer = solve(puzzle, options);
  if (answer.status === "unknown") throw new Error("the time ran out before the true answer was known");
  return answer.status === "solved" ? readBoard(puzzle.size, answer.board) : undefined;
}

/**
 * Judges an answer, and works out the truth itself. Past 3×3 that takes the solver, so it throws if the time runs out.
 * A bad puzzle throws an `InputError`.
 *
 * @example check(puzzle, solve(puzzle)).ok // true
 */
export function check(puzzle: Puzzle, given: Answer, options: SearchOptions = {}): Verdict {
  const judges = compile(puzzle).map((pattern) => clueJudge(puzzle.size, pattern));
  const { size } = puzzle;
  const inOneLine = (pieces: number[]): string =>
    toBoard(size, pieces)
      .map((row) => row.join(" "))
      .join(" / ");
  let answer: Answer;
  let pieces: number[];
  try {
    answer = requireAnswer(given);
    pieces = answer.status === "solved" ? readBoard(size, answer.board) : [];
  } catch (error) {
    if (error instanceof InputError) return reject("answer", error.message);
    throw error;
  }
  if (answer.status === "unknown") return reject("answer", "UNKNOWN is not an answer");
  if (answer.status === "impossible") {
    const smallest = smallestBoard(puzzle, judges, options);
    return smallest
      ? reject("answer", `the answer is IMPOSSIBLE, but ${inOneLine(smallest)} meets every clue`)
      : accept("no board meets the clues");
  }
  if (pieces.includes(ANY)) return reject("answer", `${cellName(size, pieces.indexOf(ANY))} is empty`);
  const broken = judges.findIndex((judge) => judge(pieces) === "broken");
  if (broken >= 0) {
    const clue = puzzle.clues[broken];
    return reject(
      "answer",
      `the board breaks ${clue.source ? `clue ${broken + 1}, on input ` : ""}${quoteClue(clue, broken)}`,
    );
  }
  const smallest = smallestBoard(puzzle, judges, options) ?? pieces;
  if (smallest.every((piece, cell) => piece === pieces[cell]))
    return accept("the smallest board that meets every clue");
  return reject("answer", `the board meets every clue, but a smaller one does too: ${inOneLine(smallest)}`);
}

/** Holds an answer from JSON to what contest output could say. A piece that repeats is for `check` to find. */
function requireShape(size: number, given: Answer): Answer {
  const answer = requireAnswer(given);
  const isPiece = (name: unknown): boolean => typeof name === "string" && readPiece(size, name) !== ANY;
  const isRow = (row: readonly string[]): boolean => row.length === size && row.every(isPiece);
  if (answer.status !== "solved" || (answer.board.length === size && answer.board.every(isRow)))
    return answer;
  throw new InputError(
    `expected ${size} rows of ${size} pieces from Aa to ${pieceName(size, size * size - 1)}`,
  );
}

function readAnswer({ size }: Puzzle, scanner: Scanner): Answer {
  if (isOnJson(scanner)) return readJsonLine(scanner, (given: Answer) => requireShape(size, given));
  const board: string[][] = [];
  for (let row = 0; row < size; row++) {
    scanner.expectLine(`row ${row + 1} of ${size}`);
    board.push([]);
    for (let col = 0; col < size; col++) {
      const word = scanner.word(`piece ${col + 1} of ${size}`);
      if (row + col === 0 && (word === "IMPOSSIBLE" || word === "UNKNOWN")) {
        scanner.endLine(word);
        return { status: word === "UNKNOWN" ? "unknown" : "impossible" };
      }
      const expected = `a piece from Aa to ${pieceName(size, size * size - 1)}${row + col === 0 ? ", or IMPOSSIBLE" : ""}`;
      if (readPiece(size, word) === ANY) scanner.fail(`expected ${expected}, found ${quote(word)}`);
      board[row].push(word);
    }
    scanner.endLine(`the ${size} pieces of a row`);
  }
  return { status: "solved", board };
}

function judgeNext(puzzle: Puzzle, scanner: Scanner, options: SearchOptions): Verdict & { answer: Answer } {
  const { caseNumber, line } = scanner;
  const answer = readAnswer(puzzle, scanner);
  const verdict = check(puzzle, answer, options);
  return { ...(verdict.ok ? verdict : reject(verdict.fault, verdict.reason, { caseNumber, line })), answer };
}

/**
 * Judges a whole output file. `seconds` is for each case. Throws an `InputError` if `input` is bad.
 *
 * @example checkText(text, solveText(text)).ok // true
 */
export function checkText(input: string, output: string, options: SearchOptions = {}): Verdict {
  return verdictOnAll(checkCases(parseLazily(input), output, options));
}

/**
 * Judges every case of an output, past a failure too. `seconds` is for each case. Throws an `InputError` for a bad
 * puzzle or option.
 *
 * @example checkCases(parse(text), output).map((verdict) => verdict.ok) // [true]
 */
export function checkCases(
  puzzles: readonly Puzzle[],
  output: string,
  options: SearchOptions = {},
): CaseVerdict<Answer>[] {
  for (const puzzle of puzzles) compile(puzzle);
  const isWord = (line: string): boolean => /^[a-z]{3,}\S*$/i.test(line);
  return judgeEachCase(puzzles, output, {
    judge: (puzzle, scanner) => judgeNext(puzzle, scanner, options),
    startsAnother: ({ size }, before, line) =>
      isWord(before[0]) || isWord(line) || before.filter(Boolean).length === size,
    // A row of another width, or with a piece that has been used, is the next board's.
    cutsShort(before, line) {
      const piecesIn = (text: string): string[] => text.split(/\s+/);
      const used = piecesIn(before.join(" "));
      const own = piecesIn(line);
      return own.length !== piecesIn(before[0]).length || own.some((piece) => used.includes(piece));
    },
  });
}

/**
 * Reads contest or JSON output for these puzzles, right or wrong. Throws an `InputError` if a board has the wrong
 * shape.
 *
 * @example parseAnswers(parse(text), output)[0].status // "solved"
 */
export function parseAnswers(puzzles: readonly Puzzle[], output: string): Answer[] {
  for (const puzzle of puzzles) compile(puzzle);
  return readAnswers(puzzles, output, readAnswer);
}
