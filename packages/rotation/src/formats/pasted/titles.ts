// Which lines are titles and remarks. Those are left out, so no line that could be a row may pass for one.
import { type Label, labelOf } from "../labels.js";
import { isTile, type Line, type Word, wordsIn } from "./lines.js";
import { isNumbers, isSizeLine, withoutSizes } from "./sizes.js";

/** Three letters that are not `100` or the like mistyped, two that end a sentence, or a date. */
const REAL_WORD = /(?![lIoO]{3})\p{L}{3}|\p{L}{2}[.?!]|\d{4}-\d\d/u;
const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(
    " ",
  );

/** The words of a line `from` a column on, without its comment or any size. `I'm` is one word. */
function proseOf({ text, comment }: Line, from = 0): string[] {
  const prose = withoutSizes(text.slice(from, text.length - comment.length));
  return wordsIn(prose.replace(/(?<=\p{L})['’](?=\p{L})/gu, ""));
}

/** 1 for a number, A for a letter, and a space for any other word. Nine digits may be a board that is run together. */
function markOf(text: string): string {
  if (/^\d{9}$/.test(text)) return "111";
  if (!isTile({ text })) return " ";
  return /^\d/.test(text) ? "1" : "A";
}

const outlineOf = (words: readonly string[]): string => words.map(markOf).join("");

/** The headings of a table's columns, above its numbers: `A B C`, or `c1 c2 c3`. */
function isHeadings({ words }: Line, above: Line | undefined, below: Line | undefined): boolean {
  if (!below || !isNumbers(below, words.length) || (above?.words.length && above.words.every(isTile)))
    return false;
  const stem = /^\p{L}+(?=1$)/u.exec(words[0].text)?.[0].toLowerCase();
  const headingAt = (index: number): string => (stem ? stem + (index + 1) : (index + 10).toString(36));
  return words.every(({ text }, index) => text.toLowerCase() === headingAt(index));
}

/** A title has a real word, or is one word. Tiles make up at most half of it, no two start it, and no three stand together. */
export function isTitle(line: Line, above: Line | undefined, below: Line | undefined): boolean {
  const { words } = line;
  if (words.length > 0 && (isSizeLine(line) || isHeadings(line, above, below))) return true;
  if (words.length > 0 && words.every(isTile)) return false;
  const outline = outlineOf(proseOf(line, line.label.length));
  if (/111|AAA/.test(outlineOf(proseOf(line))) || /^(11|AA)/.test(outline)) return false;
  if (words.length <= 1 && (line.label || /^[\p{L}#]/u.test(words[0].text))) return true;
  return (
    words.some(({ text }) => REAL_WORD.test(text)) && 2 * outline.replaceAll(" ", "").length <= outline.length
  );
}

/**
 * Whether a title that touches a board could be one more row of it, mistyped. It would then name tiles that the board lacks:
 * two of them, or one among as many words as a row has.
 */
export function couldBeRow(title: Line, tiles: readonly Word[], cols: number): boolean {
  const onBoard = new Set(tiles.map(({ text }) => labelOf(text)));
  const numbers = [...onBoard].filter((label) => typeof label === "number");
  const highest =
    numbers.reduce((most, number) => Math.max(most, number), 0) + (onBoard.size < tiles.length ? 1 : cols);
  const isCapital = (text: string): boolean => text === text.toUpperCase();
  const isLacking = (word: string): boolean => {
    const spelled = NUMBER_WORDS.indexOf(word.toLowerCase());
    const label: Label = spelled >= 0 ? spelled : labelOf(word);
    if (onBoard.has(label)) return false;
    if (numbers.length > 0) return typeof label === "number" && label <= highest;
    return /^\p{L}$/u.test(word) && isCapital(word) === isCapital(tiles[0].text);
  };
  return proseOf(title).filter(isLacking).length >= (title.words.length === cols ? 1 : 2);
}
