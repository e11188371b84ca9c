import { InputError, quote, requireInteger } from "@gridwright/io-core";
import { ANY, isWild, type Kind, sauceLetter, toppingLetter } from "./pieces.js";
import { type Clue, MAX_CLUES, MAX_SIZE, type Puzzle } from "./puzzle.js";

/** A cell of a pattern. `H` and `N` cells have the subject's kind. */
export interface PatternCell extends Kind {
  readonly row: number;
  readonly col: number;
  readonly role: "H" | "N" | "R";
}

/** A clue's cells, moved so that their top row and left column are 0. */
export interface Pattern {
  readonly positive: boolean;
  readonly subject: Kind;
  readonly cells: readonly PatternCell[];
  readonly height: number;
  readonly width: number;
}

/** Reports a fault at `length` characters from `offset` in the text being read. */
export type Fail = (reason: string, offset: number, length: number) => never;

/** Far more than fits any board, and a limit to the memory that one line can take. */
export const MAX_PATTERN_LENGTH = 10_000;
const STEPS = new Map([
  ["^", [-1, 0]],
  ["V", [1, 0]],
  ["<", [0, -1]],
  [">", [0, 1]],
]);

/** A letter in either case as a number from 0, or `ANY` for `*`. */
export function readLetter(
  size: number,
  what: "sauce" | "topping",
  letter: string,
  offset: number,
  fail: Fail,
): number {
  if (letter === "*") return ANY;
  const index = letter.length === 1 ? (letter.charCodeAt(0) | 32) - 97 : -1;
  if (index >= 0 && index < size) return index;
  const name = what === "sauce" ? sauceLetter : toppingLetter;
  const range = size === 1 ? name(0) : `${name(0)} to ${name(size - 1)}`;
  const found = letter ? quote(letter) : "the end of the pattern";
  return fail(`expected a ${what} (${range}, or *), found ${found}`, offset, Math.max(1, letter.length));
}

export function readPattern(size: number, subject: Kind, text: string, fail: Fail): Pattern {
  if (text.length > MAX_PATTERN_LENGTH)
    fail("the pattern is longer than the limit of 10,000 characters", 0, text.length);
  const found = (at: number): string => (at < text.length ? quote(text[at]) : "the end of the pattern");
  const cells: PatternCell[] = [];
  const visited = new Set<number>();
  let [row, col, top, left, bottom, right] = [0, 0, 0, 0, 0, 0];
  let marker: string | undefined;
  for (let at = 0; ; at++) {
    const role = text.charAt(at).toUpperCase();
    if (role !== "H" && role !== "N" && role !== "R")
      return fail(`expected a cell (H, N or R), found ${found(at)}`, at, 1);
    const position = row * 2 * MAX_PATTERN_LENGTH + col;
    if (visited.has(position)) fail("the pattern visits this position twice", at, 1);
    visited.add(position);
    if (role === "R") {
      const sauce = readLetter(size, "sauce", text.charAt(++at), at, fail);
      const topping = readLetter(size, "topping", text.charAt(++at), at, fail);
      cells.push({ row, col, role, sauce, topping });
    } else {
      if (marker && marker !== role) fail("the pattern has both H and N", at, 1);
      if (marker === "H") fail("the pattern has a second H", at, 1);
      marker = role;
      cells.push({ row, col, role, sauce: subject.sauce, topping: subject.topping });
    }
    if (++at >= text.length) break;
    const step =
      STEPS.get(text[at].toUpperCase()) ?? fail(`expected a step (^, v, < or >), found ${found(at)}`, at, 1);
    row += step[0];
    col += step[1];
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  if (!marker) fail("the pattern has neither H nor N", 0, text.length);
  const moved = cells.map((cell) => ({ ...cell, row: cell.row - top, col: cell.col - left }));
  return {
    positive: marker === "H",
    subject,
    cells: moved,
    height: bottom - top + 1,
    width: right - left + 1,
  };
}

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
  requireInteger("the board's size", puzzle?.size, 1, MAX_SIZE);
  if (!Array.isArray(puzzle.clues)) throw new InputError("expected the clues as a list");
  requireInteger("the number of clues", puzzle.clues.length, 0, MAX_CLUES);
  return puzzle.clues.map((clue, index) => compileClue(puzzle.size, clue, index + 1));
}

/** The board's cell under the pattern's top-left corner, for each way to put all of the pattern on the board. */
export function placements(size: number, { height, width }: Pattern): number[] {
  const corners: number[] = [];
  for (let row = 0; row + height <= size; row++) {
    for (let col = 0; col + width <= size; col++) corners.push(row * size + col);
  }
  return corners;
}

export const cellAt = (size: number, corner: number, { row, col }: PatternCell): number =>
  corner + row * size + col;

/**
 * A clue as groups of cells that may all fit their pieces. A positive clue has one group, which must fit in some
 * placement. A negative clue has one for each `N`, and none may fit in any placement.
 */
export function groupsOf({ positive, cells }: Pattern): PatternCell[][] {
  if (positive) return [cells.filter((cell) => !isWild(cell))];
  const references = cells.filter((cell) => cell.role === "R" && !isWild(cell));
  return cells
    .filter((cell) => cell.role === "N")
    .map((cell) => (isWild(cell) ? references : [cell, ...references]));
}
