import { grouped, MAX_CASES, openText, readCases, Scanner, withoutQuotes } from "@gridwright/io-core";
import { CheckedPuzzle, type ReadPuzzle, type Rereader } from "../model/checked-puzzle.js";
import { MAX_CLUES, MAX_SIZE, type Puzzle } from "../model/puzzle.js";
import { isOnCards, readCardPuzzle, skipComments } from "./read-cards.js";
import { failOnBareClues, isOnClueLine, type Limits, readCase, skipCase } from "./read-paths.js";

const LIMITS: Limits = { size: MAX_SIZE, clues: () => MAX_CLUES };
/** `parseLazily` keeps about this many cases and clues whole, since to read them twice would gain little. */
const KEPT_WHOLE = 300;
/** A clue this long does not count against that: it is slow to read twice, and small beside its own text. */
const LONG_CLUE = 1000;

/** One of the two ways to write a puzzle. Both functions start on a case's first word. */
interface Notation {
  read(scanner: Scanner): ReadPuzzle;
  /** Only finds the faults, and the size. */
  skip(scanner: Scanner): number;
}

const PATHS: Notation = {
  read: (scanner) => readCase(scanner, LIMITS),
  skip: (scanner) => skipCase(scanner, LIMITS),
};
const CARDS: Notation = { read: readCardPuzzle, skip: (scanner) => readCardPuzzle(scanner).size };

/** Gives what `take` makes of each case. It must read the case, or skip it. */
function readEach(typed: string, take: (scanner: Scanner, notation: Notation) => Puzzle): Puzzle[] {
  const text = withoutQuotes(typed);
  const scanner = openText(text);
  const hasData = skipComments(scanner);
  if (hasData && isOnClueLine(scanner)) failOnBareClues(scanner);
  if (!hasData || !isOnCards(scanner)) return readCases(text, MAX_CASES, (on) => take(on, PATHS));
  const puzzles: Puzzle[] = [];
  while (skipComments(scanner)) {
    if (puzzles.length === MAX_CASES) {
      scanner.word("");
      scanner.fail(`a file holds at most ${grouped(MAX_CASES)} cases`);
    }
    scanner.caseNumber = puzzles.length + 1;
    puzzles.push(take(scanner, CARDS));
  }
  return puzzles;
}

/**
 * Reads contest input or cards, with letters in either case. Throws an `InputError` for anything else.
 *
 * @example parse("1\n2 1\nA b H>RB*\n")[0].clues.length // 1
 */
export function parse(text: string): Puzzle[] {
  return readEach(text, (scanner, { read }) => {
    const { size, clues } = read(scanner);
    return { size, clues };
  });
}

/**
 * As `parse`, in a fraction of the memory on a large file. Its puzzles are not plain objects: most read their clues
 * from the text again when asked. Throws an `InputError` for bad text.
 *
 * @example await solveAll(parseLazily(text))
 */
export function parseLazily(text: string): Puzzle[] {
  let kept = 0;
  let reread: Rereader | undefined;
  return readEach(text, (scanner, { read, skip }) => {
    const { position, line } = scanner;
    reread ??= rereader(scanner.text, read);
    if (kept >= KEPT_WHOLE) return new CheckedPuzzle(skip(scanner), reread, position, line);
    const puzzle = read(scanner);
    kept += 1 + puzzle.clues.filter(({ pattern }) => pattern.length < LONG_CLUE).length;
    return new CheckedPuzzle(puzzle.size, () => puzzle, position, line);
  });
}

/** It remembers the last case, which is asked for several times over. */
function rereader(text: string, read: Notation["read"]): Rereader {
  let last: { start: number; puzzle: ReadPuzzle } | undefined;
  return (start, line) => {
    if (last?.start !== start) {
      const scanner = new Scanner(text.slice(start));
      scanner.line = line;
      last = { start, puzzle: read(scanner) };
    }
    return last.puzzle;
  };
}
