import { InputError, requireInteger, requirePuzzleObject } from "@gridwright/io-core";
import { CheckedPuzzle } from "./checked-puzzle.js";
import { type Fail, type Pattern, readLetter, readPattern } from "./pattern.js";
import { type Clue, MAX_CLUES, MAX_SIZE, type Puzzle } from "./puzzle.js";

/** Validates one clue of a plain puzzle. */
export function compileClue(size: number, clue: Clue, number: number): Pattern {
  const fail: Fail = (reason) => {
    throw new InputError(`clue ${number}: ${reason}`);
  };
  if ([clue?.sauce, clue?.topping, clue?.pattern].some((field) => typeof field !== "string")) {
    fail("expected a sauce, a topping and a pattern, as strings", 0, 0);
  }
  const sauce = readLetter(size, "sauce", clue.sauce, 0, fail);
  const topping = readLetter(size, "topping", clue.topping, 0, fail);
  return readPattern(size, { sauce, topping }, clue.pattern, fail);
}

/** Validates a plain puzzle, and returns its clues' patterns. */
export function compile(puzzle: Puzzle): Pattern[] {
  const known = puzzle instanceof CheckedPuzzle && puzzle.patterns;
  if (known) return known;
  requirePuzzleObject(puzzle, "size", '{ size: 2, clues: [{ sauce: "A", topping: "b", pattern: "H>RB*" }] }');
  requireInteger("the board's size", puzzle.size, 1, MAX_SIZE);
  if (!Array.isArray(puzzle.clues)) throw new InputError("expected the clues as a list");
  requireInteger("the number of clues", puzzle.clues.length, 0, MAX_CLUES);
  return puzzle.clues.map((clue, index) => compileClue(puzzle.size, clue, index + 1));
}
