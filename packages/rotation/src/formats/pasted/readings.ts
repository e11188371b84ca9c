// A paragraph is one board or several. Each way to read it is tried, and just one must give boards.
import { counted, InputError } from "@gridwright/io-core";
import { type Label, labelOf } from "../labels.js";
import { closedBefore, FEWEST_TILES, type Grid, gridOf, isOnOneLine } from "./grid.js";
import { faultAt, type Line, type Word } from "./lines.js";
import type { Paragraph } from "./paragraphs.js";
import { isNumbers, type Size, sizeOfNumbers } from "./sizes.js";

/** Throws an `InputError` for a grid whose tiles will not do. */
export type Requirement = (grid: Grid) => void;

/** For each board, its grid or what is wrong with it. */
type Reading = (Grid | InputError)[];

export const isGrid = (board: Grid | InputError): board is Grid => !(board instanceof InputError);
export const areAllGrids = (reading: Reading): reading is Grid[] => reading.every(isGrid);

/** Cuts the words wherever two brackets close, and wherever else a board `startsAt`. */
function cut(words: readonly Word[], startsAt: (word: Word, before: Word) => boolean): Word[][] {
  const closed = closedBefore(words);
  const parts: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (index === 0 || closed[index] > 1 || startsAt(word, words[index - 1])) parts.push([]);
    parts[parts.length - 1].push(word);
  }
  return parts;
}

const kindsIn = (words: readonly Word[]): Set<Label> => new Set(words.map(({ text }) => labelOf(text)));

/** Whether one part has every tile that any has. Without that, the rows of one board of letters would pass for boards. */
function shareTiles(parts: readonly Word[][]): boolean {
  const all = kindsIn(parts.flat());
  return all.has("*") || parts.some((part) => kindsIn(part).size === all.size);
}

/** Stops at the second board that is wrong, since most readings are not the text's, and errors are slow to make. */
function read(parts: readonly Word[][], sizes: readonly Size[], requireFit: Requirement): Reading {
  const reading: Reading = [];
  let faults = 0;
  for (const part of parts) {
    try {
      const grid = gridOf(part, sizes);
      requireFit(grid);
      reading.push(grid);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reading.push(error);
      if (++faults === 2) break;
    }
  }
  return reading;
}

function describe(grids: readonly Grid[]): string {
  const size = `${grids[0].rows}×${grids[0].cols}`;
  return grids.length === 1 ? `one ${size} board` : `${counted(grids.length, "board")} of ${size}`;
}

/** The ways to cut a paragraph into several boards: at each line, and at each ruled line or comment. */
function partingsOf(words: readonly Word[], isDoubleSpaced: boolean): Word[][][] {
  const byLine = cut(words, (word, before) => word.line !== before.line);
  const byDivider = cut(words, ({ gap }) => /\n.*\n/s.test(gap));
  const areAlike =
    byDivider.length < byLine.length && byDivider.every(({ length }) => length === byDivider[0].length);
  return (areAlike ? [byLine, byDivider] : [byLine]).filter((parts) => isDoubleSpaced || shareTiles(parts));
}

/** Throws an `InputError` that names both readings, unless the text's structure tells which is meant. */
function choose(one: Grid[], several: Grid[], isDoubleSpaced: boolean): Grid[] {
  const kinds = several.map(({ words }) => kindsIn(words).size);
  // Half of all rows-only 2×4 boards could be two such boards of a line each, which nobody writes.
  if (several.some((grid, at) => isOnOneLine(grid) && grid.words.length === 4 && kinds[at] === 2)) return one;
  // Between lines that each hold every tile, an empty line is the end of a board, and no double spacing.
  const [{ rows, cols, words }] = one;
  const tiles = kindsIn(words).size;
  if (isDoubleSpaced && kinds.every((count) => count === tiles)) return several;
  const advice = `put the size of a board above it, such as "${rows}x${cols}"`;
  throw faultAt(`this could be ${describe(one)} or ${describe(several)}: ${advice}`, words[0]);
}

/** The size of a board of two columns looks like one of its rows. With its sides exchanged, it gets the message about that. */
function readUnderFirstRow(
  [first, ...rest]: readonly Line[],
  sizes: readonly Size[],
  requireFit: Requirement,
): Reading | undefined {
  if (rest.length < 2 || !isNumbers(first, 2)) return undefined;
  const size = sizeOfNumbers(first);
  if (Math.min(size.rows, size.cols) !== 2 || Math.max(size.rows, size.cols) !== rest.length)
    return undefined;
  return read([rest.flatMap((row) => row.words)], [size, ...sizes], requireFit);
}

/** The one reading that gives boards, or else the likeliest. Throws an `InputError` if two do. */
export function readParagraph({ rows }: Paragraph, sizes: readonly Size[], requireFit: Requirement): Reading {
  const words = rows.flatMap((row) => row.words);
  const isDoubleSpaced = rows.length > 1 && rows[1].emptyAbove > 0;
  const whole = cut(words, () => false);
  const asWhole = read(whole, sizes, requireFit);
  const others = partingsOf(words, isDoubleSpaced)
    .filter((parts) => parts.length > whole.length && parts.some(({ length }) => length >= FEWEST_TILES))
    .map((parts) => read(parts, sizes, requireFit));
  const several = others.find(areAllGrids);
  if (areAllGrids(asWhole)) return several ? choose(asWhole, several, isDoubleSpaced) : asWhole;
  return (
    several ??
    readUnderFirstRow(rows, sizes, requireFit) ??
    others.find((reading) => reading.some(isGrid)) ??
    asWhole
  );
}
