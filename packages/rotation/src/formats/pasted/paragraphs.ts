// Groups the lines of tiles into paragraphs. An empty line, a title, a size or a new label ends one, and no board spans two.
import { InputError, quote } from "@gridwright/io-core";
import { type Caption, isRoleLabel } from "../goals.js";
import { holdsId } from "../twiddle/unwrap.js";
import { faultInLine } from "../typed-line.js";
import { faultAt, isTile, type Line, readLines } from "./lines.js";
import { splitRunTogether } from "./run-together.js";
import { isNumbers, sizeOfNumbers, sizesIn } from "./sizes.js";
import { isTitle } from "./titles.js";

export interface Paragraph {
  readonly rows: Line[];
  /** The lines above it that hold one number or two: its size, and at the top of the text the number of boards. */
  readonly numbers: Line[];
  readonly captions: Caption[];
  /** The titles right above and below it, with no empty line between. */
  readonly touching: Line[];
}

export interface PastedText {
  readonly paragraphs: readonly Paragraph[];
  readonly titles: readonly Line[];
  /** What is said after the last paragraph. */
  readonly closing: readonly Caption[];
}

/** `other` is a comment, a ruled line, or just brackets. */
type Kind = "row" | "numbers" | "title" | "other";

/** Two numbers above wider rows are a size. After other rows they may be one more, so there the next row must bear them out. */
function isPairOfSides(line: Line, above: Line | undefined, below: Line | undefined): boolean {
  if (!isNumbers(line, 2) || !below || below.words.length <= 2 || !below.words.every(isTile)) return false;
  if (!above || above.words.length < 2 || !above.words.every(isTile)) return true;
  const { rows, cols } = sizeOfNumbers(line);
  return below.number === line.number + 1 && !below.label && [cols, rows * cols].includes(below.words.length);
}

function kindsOf(lines: readonly Line[]): Kind[] {
  const worded = lines.filter(({ words, label }) => words.length > 0 || label);
  const kinds = new Map(
    worded.map((line, index): [Line, Kind] => {
      const below = worded.at(index + 1);
      if (isTitle(line, worded[index - 1], below)) return [line, "title"];
      const isSize = (below && isNumbers(line, 1)) || isPairOfSides(line, worded[index - 1], below);
      return [line, isSize ? "numbers" : "row"];
    }),
  );
  return lines.map((line) => kinds.get(line) ?? "other");
}

function requireTiles(line: Line): void {
  const odd = line.words.find((word) => !isTile(word));
  if (!odd) return;
  const advice = /\p{L}{2}/u.test(line.text) ? '. If it is a remark, put "#" before it' : "";
  throw faultAt(`expected a tile as a whole number or a letter, found ${quote(odd.text)}${advice}`, odd);
}

/** The fewest empty lines between one row and the next. In a text that is double-spaced, so many end no paragraph. */
function spacingOf(lines: readonly Line[], kinds: readonly Kind[]): number {
  let fewest = Number.POSITIVE_INFINITY;
  let sinceRow = Number.POSITIVE_INFINITY;
  for (const [index, { emptyAbove }] of lines.entries()) {
    sinceRow += emptyAbove;
    if (kinds[index] === "row") fewest = Math.min(fewest, sinceRow);
    if (kinds[index] !== "other") sinceRow = kinds[index] === "row" ? 0 : Number.POSITIVE_INFINITY;
  }
  return Number.isFinite(fewest) ? fewest : 0;
}

const emptyParagraph = (): Paragraph => ({ rows: [], numbers: [], captions: [], touching: [] });

/** Throws an `InputError` unless there is a board, and every line is tiles, a size, a title or a comment. */
export function readParagraphs(text: string): PastedText {
  const lines = splitRunTogether(readLines(text));
  const kinds = kindsOf(lines);
  const spacing = spacingOf(lines, kinds);
  const paragraphs: Paragraph[] = [];
  // The paragraph that may get more rows, and the one whose heading is being gathered.
  let open: Paragraph | undefined;
  let next = emptyParagraph();
  for (const [index, line] of lines.entries()) {
    const kind = kinds[index];
    if (kind !== "other" && holdsId(line.text))
      throw faultInLine("game IDs must stand one a line, with no title or other boards above them", line);
    const isApart = line.emptyAbove > spacing;
    if (isApart) next.touching.length = 0;
    else if (kind === "title") open?.touching.push(line);
    // Labels on row after row, such as `Row 2:`, are those of one board.
    const isNewLabel =
      line.label !== "" && (!open?.rows.at(-1)?.label || sizesIn(line.label, line).length > 0);
    const isRole = isRoleLabel(kind === "other" ? line.comment : line.label);
    if (isApart || isNewLabel || isRole || kind === "title" || kind === "numbers") open = undefined;

    if (kind === "row" && !open) {
      open = next;
      paragraphs.push(open);
      next = emptyParagraph();
    }
    const said = kind === "title" ? [line.text] : [line.label, line.comment];
    (open ?? next).captions.push(...said.filter(Boolean).map((caption) => ({ text: caption, line })));
    if (kind === "title") next.touching.splice(0, 1, line);
    if (kind === "numbers") next.numbers.push(line);
    if (kind === "row") {
      requireTiles(line);
      open?.rows.push(line);
    }
  }
  if (paragraphs.length === 0) {
    const reason = `expected a board, as rows of numbers or letters, found ${quote(text.trim().split(/[\r\n]/, 1)[0])}`;
    throw lines[0] ? faultInLine(reason, lines[0]) : new InputError(reason, { line: 1, column: 1 });
  }
  if (next.numbers.length > 0)
    throw faultInLine("a number alone is a size, and no row, but no board follows this one", next.numbers[0]);
  return { paragraphs, titles: lines.filter((_, index) => kinds[index] === "title"), closing: next.captions };
}
