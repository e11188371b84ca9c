import { quote } from "@gridwright/io-core";
import { ANY, type Kind, sauceLetter, toppingLetter } from "./pieces.js";
import { forgetVisits, visit } from "./visits.js";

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

const UP = "^".charCodeAt(0);
const LEFT = "<".charCodeAt(0);
const RIGHT = ">".charCodeAt(0);
const DOWN = "v".charCodeAt(0);
const CAPITAL_DOWN = "V".charCodeAt(0);
const HERE = "h".charCodeAt(0);
const NOT_HERE = "n".charCodeAt(0);
const REFERENCE = "r".charCodeAt(0);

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

type CellListener = (row: number, col: number, role: PatternCell["role"], kind: Kind) => void;

const foundAt = (text: string, at: number): string =>
  at < text.length ? quote(text[at]) : "the end of the pattern";

interface Outline {
  readonly positive: boolean;
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** Follows a pattern from (0, 0). A file may have millions of cells, so without a listener it makes no object for any. */
export function walk(size: number, subject: Kind, text: string, fail: Fail, onCell?: CellListener): Outline {
  if (text.length > MAX_PATTERN_LENGTH)
    fail("the pattern is longer than the limit of 10,000 characters", 0, text.length);
  let row = 0;
  let col = 0;
  let top = 0;
  let left = 0;
  let bottom = 0;
  let right = 0;
  let marker = 0;
  forgetVisits();
  for (let at = 0; ; at++) {
    const role = text.charCodeAt(at) | 32;
    if (role !== HERE && role !== NOT_HERE && role !== REFERENCE)
      fail(`expected a cell (H, N or R), found ${foundAt(text, at)}`, at, 1);
    if (!visit(row, col)) fail("the pattern visits this position twice", at, 1);
    if (role === REFERENCE) {
      const sauce = readLetter(size, "sauce", text.charAt(++at), at, fail);
      const topping = readLetter(size, "topping", text.charAt(++at), at, fail);
      onCell?.(row, col, "R", { sauce, topping });
    } else {
      if (marker && marker !== role) fail("the pattern has both H and N", at, 1);
      if (marker === HERE) fail("the pattern has a second H", at, 1);
      marker = role;
      onCell?.(row, col, role === HERE ? "H" : "N", subject);
    }
    if (++at >= text.length) break;
    const step = text.charCodeAt(at);
    if (step === RIGHT) right = Math.max(right, ++col);
    else if (step === LEFT) left = Math.min(left, --col);
    else if (step === UP) top = Math.min(top, --row);
    else if (step === DOWN || step === CAPITAL_DOWN) bottom = Math.max(bottom, ++row);
    else fail(`expected a step (^, v, < or >), found ${foundAt(text, at)}`, at, 1);
  }
  if (!marker) fail("the pattern has neither H nor N", 0, text.length);
  return { positive: marker === HERE, top, left, height: bottom - top + 1, width: right - left + 1 };
}

/** Lists its cells only when they are asked for, which those of an oversized pattern seldom are. */
class WalkedPattern implements Pattern {
  readonly positive: boolean;
  readonly height: number;
  readonly width: number;
  private listed: PatternCell[] | undefined;

  constructor(
    readonly subject: Kind,
    private readonly outline: Outline,
    private readonly walkAgain: (onCell: CellListener) => void,
  ) {
    ({ positive: this.positive, height: this.height, width: this.width } = outline);
  }

  get cells(): readonly PatternCell[] {
    if (this.listed) return this.listed;
    const { top, left } = this.outline;
    const cells: PatternCell[] = [];
    this.walkAgain((row, col, role, { sauce, topping }) =>
      cells.push({ row: row - top, col: col - left, role, sauce, topping }),
    );
    this.listed = cells;
    return cells;
  }
}

export function readPattern(size: number, subject: Kind, text: string, fail: Fail): Pattern {
  const walkAgain = (onCell?: CellListener): Outline => walk(size, subject, text, fail, onCell);
  return new WalkedPattern(subject, walkAgain(), walkAgain);
}
