// The sizes that a text states. Rows come first.
import { counted, type InputError } from "@gridwright/io-core";
import { faultInLine, type TypedLine } from "../typed-line.js";
import { followsEmptyCell, type Line } from "./lines.js";

export interface Size {
  readonly rows: number;
  readonly cols: number;
  readonly line: TypedLine;
  /** Whether it is two bare numbers, as the contest writes it. */
  readonly isContests?: boolean;
}

/** Such as `3x4` or `3 by 4`, unless it is said of the block that turns. */
const SIZE =
  /(?<![\w.])(\d{1,9}) ?(?:[x×]|-?by-?) ?(\d{1,9})(?!\w|[ -]?(?:block|sub|square|window|rotation|turn|move))/gi;
const ANY_SIZE = /(?<!\d)\d{1,9} ?[x×] ?\d+/gi;

export const withoutSizes = (text: string): string => text.replace(ANY_SIZE, " ");

/** Whether the line's words are just a size with a cross. */
export const isSizeLine = ({ words }: Line): boolean =>
  words.length <= 3 && /^\d+[x×]\d+:?$/i.test(words.map(({ text }) => text).join(""));

export const sizesIn = (text: string, line: TypedLine): Size[] =>
  Array.from(text.matchAll(SIZE), ([, rows, cols]) => ({ rows: Number(rows), cols: Number(cols), line }));

export const isNumbers = ({ words }: Line, count: number): boolean =>
  words.length === count &&
  words.every(({ text }) => /^\d+$/.test(text)) &&
  !words.slice(1).some(followsEmptyCell);

/** The size in a line of one number or two. */
export function sizeOfNumbers(line: Line): Size {
  const [rows, cols = rows] = line.words.map(({ text }) => Number(text));
  return { rows, cols, line, isContests: line.words.length === 2 };
}

/** Undefined if the board has that size. */
export function sizeFault(
  size: Size,
  board: { readonly rows: number; readonly cols: number },
): InputError | undefined {
  if (size.rows === board.rows && size.cols === board.cols) return undefined;
  const found = `${counted(board.rows, "row")} of ${counted(board.cols, "tile")}`;
  const advice = size.rows === board.cols && size.cols === board.rows ? ". A size gives the rows first" : "";
  return faultInLine(
    `this line gives the size ${size.rows}×${size.cols}, but the board has ${found}${advice}`,
    size.line,
  );
}
