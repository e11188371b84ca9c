import { stepsBelow } from "@gridwright/io-core";
import { sauceLetter, toppingLetter } from "../model/pieces.js";
import type { Clue, Puzzle } from "../model/puzzle.js";

/** The clue on a board of `size`: a letter that is too high becomes the last one. */
function within(size: number, { sauce, topping, pattern }: Clue): Clue {
  const lower = (letter: string, last: string): string => (letter > last ? last : letter);
  const lowerBoth = ([one, other]: string): string =>
    lower(one, sauceLetter(size - 1)) + lower(other, toppingLetter(size - 1));
  const subject = lowerBoth(sauce + topping);
  return {
    sauce: subject[0],
    topping: subject[1],
    pattern: pattern.replace(/R(..)/g, (_, letters: string) => `R${lowerBoth(letters)}`),
  };
}

/** With cells cut from its end, its start or its middle, then with a reference that asks nothing. */
function* simplerPatterns(pattern: string): Iterable<string> {
  const cells = pattern.match(/(R..|.).?/g) ?? [];
  const joined = (kept: readonly string[]): string => kept.join("").replace(/[<>^v]$/, "");
  for (const length of stepsBelow(cells.length, 1)) {
    yield joined(cells.slice(0, length));
    yield joined(cells.slice(-length));
    let spare = cells.length - length;
    yield joined(cells.filter((cell) => !cell.startsWith("R**") || spare-- <= 0));
  }
  yield pattern.replace(/R../g, "R**");
}

/** Cases with a clue dropped, on a smaller board, then with a simpler pattern. */
export function* smaller({ size, clues }: Puzzle): Iterable<Puzzle> {
  if (clues.length > 0) yield { size, clues: [] };
  if (clues.length > 2) for (const clue of clues) yield { size, clues: [clue] };
  for (const index of clues.keys()) yield { size, clues: clues.toSpliced(index, 1) };
  for (const side of stepsBelow(size, 1))
    yield { size: side, clues: clues.map((clue) => within(side, clue)) };
  for (const [index, clue] of clues.entries()) {
    for (const pattern of simplerPatterns(clue.pattern))
      if (pattern !== clue.pattern) yield { size, clues: clues.with(index, { ...clue, pattern }) };
  }
}
