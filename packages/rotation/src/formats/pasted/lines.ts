// Cuts pasted text into lines of tiles. Brackets, bars, quotes and ruled lines only separate tiles, so a board reads
// the same whether it was copied from code, a table or a spreadsheet.
import { InputError, openText, quote } from "@gridwright/io-core";
import { looksLikeId } from "../twiddle/unwrap.js";

const MAX_PASTED_MIB = 4;

const WORD = /[^\s,;[\](){}|¦‖\u2500-\u257f"'`“”‘’&\\/]+/g;
/** Part of a ruled line, a bullet, or the mark of a heading or a quotation. */
const DECORATION = /^([-–—=+:_~#•]+|>+)$/;
/** Such as `Row 1:`, `board =` or `np.array(`, ahead of the tiles. */
const LEAD_IN = /^\W{0,8}(\p{L}{2}[^:=]{0,60}[:=]|\p{L}(\[\w*\])* ?=)?(\s*[\p{L}.]{2,20}\()?/u;
const COMMENT = /\s(#|\/\/)\s.*|\.\s*$/;
/** Angle brackets and Markdown's bold type, whose marks mean something else when they stand alone. */
const WRAPPED = /(?<!\d)<(\w[\w\s,;]{0,2000})>|\*\*(\w+)\*\*/g;
/** Spreadsheets and NumPy write whole numbers as `2.0` and `2.` */
const ZERO_FRACTION = /(?<=\d)\.0*(?![\w.])/g;
const SIZE_WITH_CROSS = /^(\W{0,8}\d+ ?)[x×]( ?\d+\W{0,8})$/i;
/** A number with or without a facing, a letter, or a target's `*`. */
const TILE = /^(\d{1,15}[\^<v>uldr↑←↓→]?|\p{L}|\*)$/u;
/** What can stand between two rows that are written on one line. */
const ROW_END = /[\])}|/;]|\\\\/;

export interface Line {
  readonly number: number;
  readonly text: string;
  readonly words: readonly string[];
  /** Where each word starts in `text`. */
  readonly starts: readonly number[];
  /** Whether an empty line or a title comes before it. */
  readonly opensParagraph: boolean;
}

export interface PastedText {
  readonly lines: readonly Line[];
  /** The lines of ordinary words, such as a title, which were left out. */
  readonly titles: readonly Line[];
}

export function faultAt(reason: string, line: Line, word = 0): InputError {
  const [column, length] = [line.starts[word] + 1, line.words[word].length];
  return new InputError(reason, { line: line.number, column, length, lineText: line.text });
}

/** Throws an `InputError` unless there is a line of tiles, and every line is either tiles or a title. */
export function readLines(text: string): PastedText {
  const all = splitRunTogether(cutIntoWords(text));
  const firstNumbers = all.findIndex((line) => !isProse(line) && /^\d/.test(line.words[0]));
  // Letters above numbers are the headings of a table's columns.
  const isTitle = all.map(
    (line, index) =>
      isProse(line) || (index < firstNumbers && line.words.every((word) => /^\p{L}/u.test(word))),
  );
  const lines = all.flatMap((line, index) => {
    if (isTitle[index]) return [];
    return isTitle[index - 1] ? { ...line, opensParagraph: true } : line;
  });
  if (lines.length === 0) {
    const reason = `expected a board, as rows of numbers or letters, found ${quote(text.trim().split(/[\r\n]/, 1)[0])}`;
    throw all[0] ? faultAt(reason, all[0]) : new InputError(reason, { line: 1, column: 1 });
  }
  for (const line of lines) {
    const odd = line.words.findIndex((word) => !TILE.test(word));
    if (odd >= 0 && looksLikeId(line.text.trim()))
      throw faultAt("game IDs must stand one a line, with no title or other boards above them", line);
    if (odd >= 0)
      throw faultAt(
        `expected a tile as a whole number or a letter, found ${quote(line.words[odd])}`,
        line,
        odd,
      );
  }
  return { lines, titles: all.filter((_, index) => isTitle[index]) };
}

/** A line that is mostly tiles is a row with a typing mistake, which must not be left out. */
function isProse({ text, words, opensParagraph }: Line): boolean {
  if (!/\p{L}{2}/u.test(text)) return false;
  const excess = 2 * words.filter((word) => TILE.test(word)).length - words.length;
  return excess < 0 || (excess === 0 && (opensParagraph || !TILE.test(words[0])));
}

function cutIntoWords(text: string): Line[] {
  const scanner = openText(text);
  if (text.length > MAX_PASTED_MIB * 2 ** 20)
    throw new InputError(
      `this does not start as contest input does, and other boards are read only up to ${MAX_PASTED_MIB} MiB`,
    );
  const lines: Line[] = [];
  for (let previous = 0, isAfterGap = true; scanner.nextLine(); previous = scanner.line) {
    const typed = scanner.lineText();
    scanner.restOfLine();
    // What is dropped turns into spaces, so that every word keeps its column.
    const bare = typed
      .replace(LEAD_IN, (found, label, _, call) => (label || call ? " ".repeat(found.length) : found))
      .replace(COMMENT, "")
      .replace(ZERO_FRACTION, (found) => " ".repeat(found.length))
      .replace(WRAPPED, (_, inAngles, inBold) => (inAngles ? `(${inAngles})` : `  ${inBold}  `))
      .replace(SIZE_WITH_CROSS, "$1 $2");
    const found = [...bare.matchAll(WORD)].filter(([word]) => !DECORATION.test(word));
    isAfterGap ||= scanner.line > previous + 1 || (found.length === 0 && /\p{L}/u.test(typed));
    if (found.length === 0) continue;
    const [words, starts] = [found.map(([word]) => word), found.map(({ index }) => index)];
    lines.push({ number: scanner.line, text: typed, words, starts, opensParagraph: isAfterGap });
    isAfterGap = false;
  }
  return lines;
}

/** Parts `283145796`, `283 145 796` or lines like `RGB` into tiles, where no line has tiles that stand apart. */
function splitRunTogether(lines: Line[]): Line[] {
  const last = lines.at(-1)?.words ?? [];
  const kind = [/^[\d*]+$/, /^[A-Z*]+$/, /^[a-z*]+$/].find((pattern) => pattern.test(last[0] ?? ""));
  if (!kind || last[0].length < (last.length > 1 ? 3 : 2)) return lines;
  const isLikeLast = ({ words }: Line): boolean =>
    words.length === last.length &&
    words.every((word) => kind.test(word) && (/^\d/.test(word) || word.length === last[0].length));
  const alike = lines.filter(isLikeLast);
  if (last.length > 1 && (alike.length > 1 || last.some((word) => word.length !== last[0].length)))
    return lines;
  if (lines.some((line) => line.words.length > 2 && !isProse(line) && !isLikeLast(line))) return lines;
  // One word of letters is more likely a word than a board.
  if (/[a-z]/i.test(last[0]) && alike.length === 1 && !/^[A-Z]{9,}$/.test(last.join(""))) return lines;
  return lines.map((line) => {
    if (!isLikeLast(line)) return line;
    const starts = line.words.flatMap((word, index) => [...word].map((_, at) => line.starts[index] + at));
    return { ...line, words: [...line.words.join("")], starts };
  });
}

/** The lengths of the rows that a line marks itself, as `[[1, 2, 3], [4, 5, 6]]` and `123 456` do. */
export function rowLengths({ text, words, starts }: Line): number[] {
  const isRunTogether = starts[1] === starts[0] + 1;
  const lengths = [1];
  for (let index = 1; index < words.length; index++) {
    const gap = text.slice(starts[index - 1] + words[index - 1].length, starts[index]);
    if (isRunTogether ? gap : ROW_END.test(gap)) lengths.push(1);
    else lengths[lengths.length - 1]++;
  }
  return lengths;
}
