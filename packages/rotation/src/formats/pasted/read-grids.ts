// Reads each paragraph as grids, and holds those to all that the text says of them.
import { counted, InputError } from "@gridwright/io-core";
import { MAX_SIDE } from "../../model/moves.js";
import type { Caption } from "../goals.js";
import { faultInLine } from "../typed-line.js";
import { type Grid, gridOf, isOnOneLine } from "./grid.js";
import { faultAt } from "./lines.js";
import type { Paragraph, PastedText } from "./paragraphs.js";
import { areAllGrids, isGrid, type Requirement, readParagraph } from "./readings.js";
import { isNumbers, type Size, sizeFault, sizeOfNumbers, sizesIn } from "./sizes.js";
import { couldBeRow } from "./titles.js";

export interface CaptionedGrid extends Grid {
  readonly captions: readonly Caption[];
}

function requireNoLostRow({ touching }: Paragraph, grids: readonly Grid[]): void {
  for (const title of touching) {
    const grid = title.number < grids[0].words[0].line.number ? grids[0] : grids[grids.length - 1];
    if (!isOnOneLine(grid) && couldBeRow(title, grid.words, grid.cols))
      throw faultInLine(
        'this line could be a remark or a mistyped row: mend it, or put "#" before it',
        title,
      );
  }
}

/** A square is only a guess for tiles in one row, so it must not go against two numbers that are said of them. */
function requireNoOtherShape(grid: CaptionedGrid): void {
  const { rows, cols, words, size, captions } = grid;
  const hasRowEnds = !isOnOneLine(grid) || words[cols].gap.trim() !== words[1].gap.trim();
  if (size || hasRowEnds) return;
  const numbers = new Set(captions.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number));
  const side = [...numbers].find(
    (number) => number > 1 && number < rows && numbers.has(words.length / number),
  );
  if (side === undefined) return;
  const other = `${side}×${words.length / side}`;
  throw faultAt(
    `this could be a ${rows}×${cols} board or a ${other}: put its size above it, rows first, such as "${other}"`,
    words[0],
  );
}

/** A number alone is the side of the boards below it. At the top of the text it may be their count instead. */
function requireNumbersAgree(paragraphs: readonly Paragraph[], grids: readonly Grid[][]): void {
  const total = grids.flat().length;
  for (const [index, { numbers }] of paragraphs.entries()) {
    for (const line of numbers.filter(({ words }) => words.length === 1)) {
      const size = sizeOfNumbers(line);
      const isAtTop = index === 0 && line === numbers[0];
      // Under a count, two numbers are a size, as in the contest.
      const [first] = grids[0];
      if (isAtTop && size.rows === total && (first.size || !isNumbers(paragraphs[0].rows[0], 2))) continue;
      if (isAtTop && (numbers.length > 1 || first.size?.isContests))
        throw faultInLine(
          `the count line promises ${counted(size.rows, "board")}, but the text has ${total}`,
          line,
        );
      const fault = grids[index].map((grid) => sizeFault(size, grid)).find(Boolean);
      if (fault) throw fault;
    }
  }
}

/** The fault of a text whose rows would be one board, but for the empty line or the title that parts them. */
function partingFault(paragraphs: readonly Paragraph[], requireFit: Requirement): InputError | undefined {
  const rows = paragraphs.flatMap((paragraph) => paragraph.rows);
  if (paragraphs.length < 2 || rows.length > MAX_SIDE) return undefined;
  try {
    requireFit(
      gridOf(
        rows.flatMap(({ words }) => words),
        [],
      ),
    );
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const reason =
    "an empty line or a title ends the board above this row, yet the rows are a board only together: take it out";
  return faultInLine(reason, paragraphs[1].rows[0]);
}

/** Gives each grid what is said above it and on its own lines. */
function withCaptions(grids: readonly Grid[], captions: readonly Caption[]): CaptionedGrid[] {
  let end = 0;
  return grids.map((grid) => {
    const start = end;
    const lastLine = grid.words[grid.words.length - 1].line.number;
    while (end < captions.length && captions[end].line.number <= lastLine) end++;
    return {
      rows: grid.rows,
      cols: grid.cols,
      words: grid.words,
      size: grid.size,
      captions: captions.slice(start, end),
    };
  });
}

/** Each size once. */
function statedIn(captions: readonly Caption[]): Size[] {
  const sizes = captions.flatMap(({ text, line }) => sizesIn(text, line));
  return [...new Map(sizes.map((size) => [`${size.rows}×${size.cols}`, size])).values()];
}

/** The grids of a text, each of which meets `requireFit`. Throws an `InputError` unless there is just one way to read it so. */
export function gridsOf({ paragraphs, closing }: PastedText, requireFit: Requirement): CaptionedGrid[] {
  const all: CaptionedGrid[][] = [];
  let count = 0;
  for (const [index, paragraph] of paragraphs.entries()) {
    const { rows, numbers, captions } = paragraph;
    const sizes = [
      ...numbers.filter(({ words }) => words.length === 2).map(sizeOfNumbers),
      ...statedIn(captions),
      ...(index === paragraphs.length - 1 ? statedIn(closing) : []),
    ];
    // A size also holds for the boards after it that have as many tiles in one row.
    const last = all.at(-1)?.[0].size;
    if (sizes.length === 0 && last && rows.length === 1 && rows[0].words.length === last.rows * last.cols)
      sizes.push(last);
    const reading = readParagraph(paragraph, sizes, requireFit);
    if (!areAllGrids(reading)) {
      const at = reading.findIndex((board) => !isGrid(board));
      const fault = reading[at] as InputError;
      const isOneOfMany = paragraphs.length > 1 || reading.length > 1;
      throw (
        partingFault(paragraphs, requireFit) ??
        new InputError(fault.reason, { ...fault, caseNumber: isOneOfMany ? count + at + 1 : undefined })
      );
    }
    requireNoLostRow(paragraph, reading);
    const grids = withCaptions(reading, captions);
    grids.forEach(requireNoOtherShape);
    all.push(grids);
    count += reading.length;
  }
  requireNumbersAgree(paragraphs, all);
  return all.flat();
}
