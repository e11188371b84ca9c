// Cuts the tiles of one board into rows. A bracket ends a row, and so does a line's end or a mark such as `/`.
import { counted } from "@gridwright/io-core";
import { faultAt, followsEmptyCell, type Word } from "./lines.js";
import { type Size, sizeFault } from "./sizes.js";

export interface Grid {
  readonly rows: number;
  readonly cols: number;
  /** In reading order. */
  readonly words: readonly Word[];
  /** The size that the text gives it. */
  readonly size?: Size;
}

export const isOnOneLine = ({ words }: Grid): boolean => words[0].line === words[words.length - 1].line;

/** The smallest board is 2×2. */
export const FEWEST_TILES = 4;

const MARK = /[|¦‖│/;]|\\\\/;

/** For each word, the brackets that close before it. Those that close after every tile, as in `[2][8][3]`, do not count. */
export function closedBefore(words: readonly Word[]): number[] {
  const counts = words.map(({ gap }) => gap.match(/[\])}]/g)?.length ?? 0);
  const least = counts.slice(1).reduce((fewest, count) => Math.min(fewest, count), counts[1]);
  return counts.map((count, index) => (index === 0 ? 0 : count - least));
}

type RowEnd = "a bracket" | "the end of a line" | "a mark";

/** For each word, what ends the row before it, if anything does. A mark between every two tiles of a line ends none. */
function rowEndsBefore(words: readonly Word[]): (RowEnd | undefined)[] {
  const closed = closedBefore(words);
  const isWithinLine = (index: number): boolean => words[index].line === words[index - 1]?.line;
  const linesWithPlainGaps = new Set(
    words.filter(({ gap }, index) => isWithinLine(index) && !MARK.test(gap)).map(({ line }) => line),
  );
  return words.map(({ gap, line }, index) => {
    if (index === 0) return undefined;
    if (closed[index] > 0) return "a bracket";
    if (!isWithinLine(index)) return "the end of a line";
    return MARK.test(gap) && linesWithPlainGaps.has(line) ? "a mark" : undefined;
  });
}

/** To skip an empty cell would shift its row. Only where one stands between all the tiles is it a spacer. */
function requireNoEmptyCell(words: readonly Word[]): void {
  const withinLines = words.filter(({ line }, index) => line === words[index - 1]?.line);
  const after = withinLines.find(followsEmptyCell);
  if (after && !withinLines.every(followsEmptyCell))
    throw faultAt("a cell is empty before this tile: every cell needs one", after);
}

function rowsOf(words: readonly Word[]): Word[][] {
  const ends = rowEndsBefore(words);
  const usual = ends.find(Boolean);
  const rows: Word[][] = [[]];
  for (const [index, word] of words.entries()) {
    const end = ends[index];
    if (end && end !== usual)
      throw faultAt(
        `${end} comes before this tile, but the first row ends at ${usual}: end every row alike`,
        word,
      );
    if (end) rows.push([]);
    rows[rows.length - 1].push(word);
  }
  return rows;
}

/** Tiles in one row are a board of the stated size, or else a square. */
function shapeOfOneRow(words: readonly Word[], size: Size | undefined): Pick<Grid, "rows" | "cols"> {
  if (size && size.rows * size.cols === words.length) return { rows: size.rows, cols: size.cols };
  const side = Math.sqrt(words.length);
  if (Number.isInteger(side)) return { rows: side, cols: side };
  throw faultAt(
    `a board on one line must be square or have its size above it, but this has ${counted(words.length, "tile")}. ` +
      "Put each row on a line of its own, with no empty line between",
    words[0],
  );
}

function shapeOf(words: readonly Word[], size: Size | undefined): Pick<Grid, "rows" | "cols"> {
  const rows = rowsOf(words);
  if (rows.length === 1) return shapeOfOneRow(words, size);
  const cols = rows[0].length;
  const odd = rows.find(({ length }) => length !== cols);
  if (!odd) return { rows: rows.length, cols };
  const reason = `expected ${counted(cols, "tile")} in this row, as in the first, found ${odd.length}`;
  throw faultAt(reason, odd[Math.min(cols, odd.length - 1)]);
}

/** Throws an `InputError` unless the words make a rectangle that has all of `sizes`. */
export function gridOf(words: readonly Word[], sizes: readonly Size[]): Grid {
  requireNoEmptyCell(words);
  const [size] = sizes;
  const shape = shapeOf(words, size);
  if (shape.rows < 2 || shape.cols < 2)
    throw faultAt("a board needs at least 2 rows and 2 columns", words[0]);
  const fault = sizes.map((each) => sizeFault(each, shape)).find(Boolean);
  if (fault) throw fault;
  return { rows: shape.rows, cols: shape.cols, words, size };
}
