// People leave a cell of a card empty where they mean "any piece". To skip it would shift the rest of its row, and give
// another clue, so it is an error.
import { InputError, type Scanner } from "@gridwright/io-core";

const EMPTY_CELL = 'a cell is empty: write "." for any piece';
/** The columns that a cell and the gap after it take. */
const CELL_WIDTH = 3;

/** Fails if the separators before the scanner's word hold an empty cell. */
export function requireNoEmptyCell(scanner: Scanner, isFirst: boolean): void {
  const { text, position } = scanner;
  let start = position;
  while (/[ \t,;\u00a0\u202f\u2007]/.test(text.charAt(start - 1))) start--;
  if ((isFirst ? /[,;]/ : /[,;].*[,;]|\t.*\t/).test(text.slice(start, position)))
    scanner.fail(EMPTY_CELL, start, position);
}

const indentOf = (line: string): string => line.slice(0, line.length - line.trimStart().length);
const tabsBefore = (line: string): number => indentOf(line).split("\t").length - 1;
const isFromSpreadsheet = (line: string): boolean => /^[^\t#]*\t(?![ \t]*#)/.test(line.trimStart());

/** Tells white space that indents the rows of one puzzle from white space that stands for an empty first cell. */
export class Margins {
  private firstRow = { width: 0, line: 0, lineText: "" };

  /** `heading` is the puzzle's `size` line, or empty. */
  constructor(private readonly heading: string) {}

  /** Takes each row of each card in turn. */
  requireInLine(scanner: Scanner, isFirstRow: boolean): void {
    const { line, caseNumber } = scanner;
    const lineText = scanner.lineText();
    const tabs = tabsBefore(lineText);
    const row = { width: indentOf(lineText).length + (CELL_WIDTH - 1) * tabs, line, lineText };
    if (isFirstRow) this.firstRow = row;
    const isTable = isFromSpreadsheet(lineText) || isFromSpreadsheet(this.heading);
    const isPastHeading = isTable && tabs > tabsBefore(this.heading);
    if (!isPastHeading && Math.abs(row.width - this.firstRow.width) < CELL_WIDTH) return;
    const culprit = isPastHeading || row.width > this.firstRow.width ? row : this.firstRow;
    throw new InputError(`${EMPTY_CELL}, or take away the white space before the row`, {
      ...culprit,
      column: 1,
      length: indentOf(culprit.lineText).length,
      caseNumber,
    });
  }
}
