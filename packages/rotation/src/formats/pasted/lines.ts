// Cuts pasted text into lines and words. What stands between two words is kept, since it may end a row.
import { InputError, openText } from "@gridwright/io-core";
import type { TypedLine } from "../typed-line.js";

const WORD = /[^\s,;[\](){}|¦‖\u2500-\u257f"'`“”‘’&\\/]+/g;
/** Part of a ruled line, a bullet, or the mark of a quotation. One `_` is rather a tile that was left blank. */
const DECORATION = /^(?!_$)([-–—=+:_~•]+|>+)$/;
/** `#12` is a number, and starts none. */
const COMMENT = /(?<=^|[\s,;\])}])(#(?!\d)|\/\/).*/;
/** Such as `Row 1:`, `"board":` or `int a[3][3] =`. */
const LABEL = /^\W{0,8}(\p{L}|#\d)[^:=]{0,60}[:=]/u;
/** How NumPy names the type of its numbers. */
const DATA_TYPE = /\bdtype=[\w.<'"]+/;
/** A call such as `np.array(`, the point in `2.0` and `2.`, and a full stop. */
const NO_TILE = /(?<![\p{L}.])[\p{L}.]{2,20}(?=\(\s*[[({\d])|(?<=\d)\.0*(?![\w.])|\.\s*$/gu;
/** Angle brackets and Markdown's bold type, whose marks mean something else when they stand alone. */
const WRAPPED = /(?<!\d)<(\w[\w\s,;]{0,2000})>|\*\*(\w+)\*\*/g;
/** A spreadsheet's empty row, and an empty line in a quotation, are empty lines too. */
const EMPTY_LINE = /^[\s,;">]*$/;

/** A number with or without a facing, a letter, or a target's `*`. */
const TILE = /^(\d{1,15}[\^<v>uldr↑←↓→]?|\p{L}|\*)$/u;

export interface Line extends TypedLine {
  /** Empty if it has none. Neither is among the words. */
  readonly label: string;
  readonly comment: string;
  readonly words: readonly Word[];
  /** How many empty lines are right above it. */
  readonly emptyAbove: number;
}

export interface Word {
  readonly text: string;
  /** All that stands between the word before and this one, over any number of lines. */
  readonly gap: string;
  readonly line: TypedLine;
  readonly start: number;
}

export const isTile = ({ text }: Pick<Word, "text">): boolean => TILE.test(text);

export const followsEmptyCell = ({ gap }: Word): boolean =>
  !gap.includes("\n") && /([,;|\t])[ "']*\1/.test(gap);

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

export const faultAt = (reason: string, { text, line, start }: Word): InputError =>
  new InputError(reason, { line: line.number, column: start + 1, length: text.length, lineText: line.text });

/** What is dropped turns into spaces, so that every word keeps its column. */
const blank = (found: string): string => " ".repeat(found.length);

function takeApart(text: string): { label: string; comment: string; rest: string } {
  const comment = COMMENT.exec(text)?.[0] ?? "";
  const bare = text.slice(0, text.length - comment.length).replace(DATA_TYPE, blank);
  const label = LABEL.exec(bare)?.[0] ?? "";
  const rest = (blank(label) + bare.slice(label.length))
    .replace(NO_TILE, blank)
    .replace(WRAPPED, (_, inAngles, inBold) => (inAngles ? `(${inAngles})` : `  ${inBold}  `));
  return { label, comment, rest };
}

/** All the lines that are not empty. */
export function readLines(text: string): Line[] {
  const scanner = openText(text);
  const lines: Line[] = [];
  let gap = "";
  while (scanner.nextLine()) {
    const place = { number: scanner.line, text: scanner.lineText() };
    scanner.restOfLine();
    if (EMPTY_LINE.test(place.text)) continue;
    const { label, comment, rest } = takeApart(place.text);
    const words: Word[] = [];
    let end = 0;
    for (const { 0: word, index: start } of rest.matchAll(WORD)) {
      if (DECORATION.test(word)) continue;
      words.push({ text: word, gap: gap + rest.slice(end, start), line: place, start });
      gap = "";
      end = start + word.length;
    }
    gap += `${rest.slice(end)}\n`;
    const emptyAbove = place.number - (lines.at(-1)?.number ?? 0) - 1;
    lines.push({ number: place.number, text: place.text, label, comment, words, emptyAbove });
  }
  return lines;
}
