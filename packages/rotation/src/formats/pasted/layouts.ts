// The ways in which lines of tiles can make up boards. A layout looks only at shapes, and not at which tiles there are.
import { counted, InputError } from "@gridwright/io-core";
import { faultAt, type Line, rowLengths } from "./lines.js";

/** The lines that hold one board. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly lines: readonly Line[];
  /** The line above it that gives its size. */
  readonly sizeLine?: Line;
}

/** Throws an `InputError` if the lines do not have its shape. */
type Layout = (lines: readonly Line[]) => Grid[];

export const wordsOf = ({ lines }: Grid): readonly string[] =>
  lines.length === 1 ? lines[0].words : lines.flatMap(({ words }) => words);

const isNumbers = ({ words }: Line, most: number): boolean =>
  words.length <= most && words.every((word) => /^\d+$/.test(word));

function requireWidth(lines: readonly Line[], cols: number, because: string): void {
  const odd = lines.find(({ words }) => words.length !== cols);
  if (!odd) return;
  const reason = `expected ${counted(cols, "tile")} in this row, ${because}, found ${odd.words.length}`;
  throw faultAt(reason, odd, Math.min(cols, odd.words.length - 1));
}

function oneGrid(lines: readonly Line[]): Grid[] {
  const [rows, cols] = [lines.length, lines[0].words.length];
  requireWidth(lines, cols, "as in the first");
  if (rows < 2 || cols < 2) throw faultAt("a board needs at least 2 rows and 2 columns", lines[0]);
  return [{ rows, cols, lines }];
}

/** Each board stands under its size, which is one number for a square. It may be written on one line. */
function sizedGrids(lines: readonly Line[]): Grid[] {
  const grids: Grid[] = [];
  for (let at = 0; at < lines.length; ) {
    const sizeLine = lines[at++];
    const [rows, cols = rows] = sizeLine.words.map(Number);
    if (!isNumbers(sizeLine, 2) || rows < 2 || cols < 2)
      throw faultAt(
        grids.length > 0
          ? `the size line promises ${grids[grids.length - 1].rows} rows, but this one follows the last`
          : "expected a size of at least 2 rows and 2 columns",
        sizeLine,
      );
    const isFlat = lines[at]?.words.length === rows * cols;
    const own = lines.slice(at, at + (isFlat ? 1 : rows));
    if (!isFlat) requireWidth(own, cols, `since the size is ${rows}×${cols}`);
    if (!isFlat && own.length < rows)
      throw faultAt(`the size line promises ${rows} rows, but the text ends after ${own.length}`, sizeLine);
    grids.push({ rows, cols, lines: own, sizeLine });
    at += own.length;
  }
  return grids;
}

/** A board on one line is square, unless the line marks its rows. */
function flatBoards(lines: readonly Line[]): Grid[] {
  return lines.map((line) => {
    const [cells, lengths] = [line.words.length, rowLengths(line)];
    if (lengths.length > 1 && lengths[0] > 1) {
      if (lengths.every((length) => length === lengths[0]))
        return { rows: lengths.length, cols: lengths[0], lines: [line] };
      throw faultAt(`the rows on this line differ in length: ${lengths.slice(0, 12).join(", ")}`, line);
    }
    const side = Math.sqrt(cells);
    if (side >= 2 && Number.isInteger(side)) return { rows: side, cols: side, lines: [line] };
    throw faultAt(
      `a board on one line must be square, but this has ${counted(cells, "tile")}: put each row on a line of its own`,
      line,
    );
  });
}

function paragraphs(lines: readonly Line[]): Grid[] {
  const starts = lines.flatMap((line, index) => (line.opensParagraph || index === 0 ? index : []));
  return starts.flatMap((start, index) => oneGrid(lines.slice(start, starts[index + 1])));
}

const underCount =
  (layout: Layout): Layout =>
  ([first, ...rest]) => {
    const grids = isNumbers(first, 1) ? layout(rest) : [];
    if (grids.length > 0 && grids.length === Number(first.words[0])) return grids;
    throw faultAt("expected the number of boards", first);
  };

const LAYOUTS = [oneGrid, sizedGrids, flatBoards, paragraphs, underCount(sizedGrids), underCount(flatBoards)];

/**
 * The boards by each layout that the lines have, the simplest first. If they have none, throws the `InputError` of
 * the layout that they start like.
 */
export function* readingsOf(lines: readonly Line[]): Generator<Grid[]> {
  const faults = new Map<Layout, InputError>();
  for (const layout of LAYOUTS) {
    try {
      yield layout(lines);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.set(layout, error);
    }
  }
  if (faults.size < LAYOUTS.length) return;
  if (lines.length === 1) throw faults.get(flatBoards);
  const hasSize = isNumbers(lines[0], 1) || (isNumbers(lines[0], 2) && lines[1].words.length > 2);
  throw faults.get(hasSize ? sizedGrids : oneGrid);
}

/** An `InputError` that marks one cell of a board. */
export function faultInCell(reason: string, grid: Grid, cell: number): InputError {
  const width = grid.lines[0].words.length;
  return faultAt(reason, grid.lines[Math.floor(cell / width)], cell % width);
}
