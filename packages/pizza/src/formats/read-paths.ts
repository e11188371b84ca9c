import type { Scanner } from "@gridwright/io-core";
import type { ReadPuzzle } from "../model/checked-puzzle.js";
import { type Fail, type Pattern, readLetter, readPattern, walk } from "../model/pattern.js";
import { type Kind, sauceLetter, toppingLetter } from "../model/pieces.js";
import type { Clue } from "../model/puzzle.js";

/** What a file may hold. */
export interface Limits {
  readonly size: number;
  readonly clues: (size: number) => number;
  /** Why a well-formed pattern is not allowed, if it is not. */
  readonly patternFault?: (pattern: Pattern) => string | undefined;
}

/** Whether the scanner's line is a clue in the contest's notation. */
export const isOnClueLine = (scanner: Scanner): boolean =>
  /^[\s,;]*[a-h*][\s,;]+[a-h*][\s,;]+[hnr]/i.test(scanner.lineText());

export function failOnBareClues(scanner: Scanner): never {
  scanner.word("");
  return scanner.fail(
    'expected a line with the board\'s size and the number of clues, such as "3 7", above this clue',
  );
}

const isOnDigit = ({ text, position }: Scanner): boolean => text[position] >= "0" && text[position] <= "9";

/** Reads a case's first line, and calls `takeClue` on each line after it. Returns the board's size. */
function readLines(scanner: Scanner, limits: Limits, takeClue: (size: number) => unknown): number {
  if (!isOnDigit(scanner) && isOnClueLine(scanner)) failOnBareClues(scanner);
  const size = scanner.integer("the board's size", 1, limits.size);
  const count = scanner.integer("the number of clues", 0, limits.clues(size));
  scanner.endLine("the size and the number of clues");
  for (let number = 1; number <= count; number++) {
    if (!scanner.nextLine() || isOnDigit(scanner)) {
      const what = `clue ${number} of ${count}`;
      scanner.expectLine(what);
      scanner.fail(`expected ${what}, found the number ${Number.parseInt(scanner.word(""), 10)}`);
    }
    takeClue(size);
  }
  return size;
}

/** Reads a clue's three words, and hands them to `take`, whose `fail` points into the pattern. */
function readWords<T>(
  scanner: Scanner,
  size: number,
  take: (size: number, subject: Kind, typed: string, fail: Fail) => T,
): T {
  const fail: Fail = (reason, offset, length) =>
    scanner.fail(reason, scanner.wordStart + offset, scanner.wordStart + offset + length);
  const sauce = readLetter(size, "sauce", scanner.word("a sauce"), 0, fail);
  const topping = readLetter(size, "topping", scanner.word("a topping"), 0, fail);
  const typed = scanner.word("a pattern");
  scanner.endLine("the pattern");
  return take(size, { sauce, topping }, typed, fail);
}

/** Reads one case in the contest's notation, with letters in either case. */
export function readCase(scanner: Scanner, limits: Limits): ReadPuzzle {
  const clues: Clue[] = [];
  const patterns: Pattern[] = [];
  const keep = (size: number, subject: Kind, typed: string, fail: Fail): void => {
    const pattern = readPattern(size, subject, typed, fail);
    const fault = limits.patternFault?.(pattern);
    if (fault) scanner.fail(fault);
    patterns.push(pattern);
    clues.push({
      sauce: sauceLetter(subject.sauce),
      topping: toppingLetter(subject.topping),
      pattern: withUsualCase(typed),
      source: { line: scanner.line, text: scanner.lineText().trim() },
    });
  };
  return { size: readLines(scanner, limits, (size) => readWords(scanner, size, keep)), clues, patterns };
}

/** Finds the same faults in a case as `readCase`, and returns only its size. */
export const skipCase = (scanner: Scanner, limits: Limits): number =>
  readLines(scanner, limits, (size) => readWords(scanner, size, walk));

/** Finds every letter in the wrong case, and needlessly the topping `h`. */
const MISCASED = /[hnrV]|R[a-z]|R.[A-Z]/;

function withUsualCase(pattern: string): string {
  if (!MISCASED.test(pattern)) return pattern;
  return pattern
    .toUpperCase()
    .replace(/R..|V/g, (part) => (part === "V" ? "v" : part.slice(0, 2) + part[2].toLowerCase()));
}
