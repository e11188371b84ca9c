import { MAX_CASES, readCases, type Scanner } from "@gridwright/io-core";
import { type Fail, type Pattern, readLetter, readPattern } from "./pattern.js";
import { sauceLetter, toppingLetter } from "./pieces.js";
import { type Clue, MAX_CLUES, MAX_SIZE, type Puzzle } from "./puzzle.js";

/** What a file may hold. */
export interface Limits {
  readonly cases: number;
  readonly size: number;
  readonly clues: (size: number) => number;
  /** Why a well-formed pattern is not allowed, if it is not. */
  readonly patternFault?: (pattern: Pattern) => string | undefined;
}

/** Reads contest input, with letters in either case. Throws an `InputError` for anything else. */
export function parse(text: string): Puzzle[] {
  return readPuzzles(text, { cases: MAX_CASES, size: MAX_SIZE, clues: () => MAX_CLUES });
}

export function readPuzzles(text: string, limits: Limits): Puzzle[] {
  return readCases(text, limits.cases, (scanner) => {
    const size = scanner.integer("the board's size", 1, limits.size);
    const count = scanner.integer("the number of clues", 0, limits.clues(size));
    scanner.endLine("the size and the number of clues");
    const clues = Array.from({ length: count }, (_, index) => {
      scanner.expectLine(`clue ${index + 1} of ${count}`);
      if (/^\s*\d/.test(scanner.lineText()))
        scanner.fail(
          `expected clue ${index + 1} of ${count}, found the number ${Number.parseInt(scanner.word(""), 10)}`,
        );
      return readClue(scanner, size, limits);
    });
    return { size, clues };
  });
}

function readClue(scanner: Scanner, size: number, limits: Limits): Clue {
  const fail: Fail = (reason, offset, length) =>
    scanner.fail(reason, scanner.wordStart + offset, scanner.wordStart + offset + length);
  const sauce = readLetter(size, "sauce", scanner.word("a sauce"), 0, fail);
  const topping = readLetter(size, "topping", scanner.word("a topping"), 0, fail);
  const typed = scanner.word("a pattern");
  scanner.endLine("the pattern");
  const pattern = readPattern(size, { sauce, topping }, typed, fail);
  const fault = limits.patternFault?.(pattern);
  if (fault) scanner.fail(fault);
  return {
    sauce: sauceLetter(sauce),
    topping: toppingLetter(topping),
    pattern: typed
      .toUpperCase()
      .replace(/R..|V/g, (part) => (part === "V" ? "v" : part.slice(0, 2) + part[2].toLowerCase())),
    source: { line: scanner.line, text: scanner.lineText().trim() },
  };
}
