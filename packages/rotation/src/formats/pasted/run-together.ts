// Where no tiles stand apart, each character is a tile, as in `283145796`, `283/145/796` and lines like `RGB`.
import { MAX_SIDE } from "../../model/moves.js";
import { FEWEST_TILES } from "./grid.js";
import { isTile, type Line, type Word } from "./lines.js";
import { withoutSizes } from "./sizes.js";

/** The tiles of one text are all of one of these kinds. A word of another kind is a title. */
const KINDS = [/[\d*]/g, /[A-Z*]/g, /[a-z*]/g];
/** A lone word is taken for a word, unless it has this many capitals. */
const FEWEST_LETTERS_ALONE = 9;

const countIn = (text: string, kind: RegExp): number => text.match(kind)?.length ?? 0;

/** Any board whose tiles stand apart has more short words than the two of a size. */
function doTilesStandApart(lines: readonly Line[]): boolean {
  const rows = lines.filter(({ words }) => words.length > 1 && words.every(isTile));
  return rows.flatMap(({ words }) => words).filter(({ text }) => text.length < 3).length > 2;
}

/** Whether the words could be rows: one word, or several of one length that are too long for a size. */
const areRuns = ({ words }: Line): boolean =>
  words.length > 0 &&
  words.every(({ text }) => text.length === words[0].text.length && text.length > Math.min(words.length, 2));

function kindOf(lines: readonly Line[]): RegExp | undefined {
  const texts = lines.filter(areRuns).map(({ words }) => words.map(({ text }) => text).join(""));
  return KINDS.find((kind) => {
    const runs = texts.filter((text) => countIn(text, kind) === text.length);
    if (runs.length === 1 && /[a-z]/i.test(runs[0]))
      return countIn(runs[0], /[A-Z]/g) >= FEWEST_LETTERS_ALONE;
    return runs.join("").length >= FEWEST_TILES;
  });
}

/** A slash stands for the space before a word, which here ends a row. */
const charactersOf = ({ text, gap, line, start }: Word): Word[] =>
  Array.from(text, (character, at) => ({
    text: character,
    gap: at > 0 ? "" : `${gap}/`,
    line,
    start: start + at,
  }));

export function splitRunTogether(lines: readonly Line[]): readonly Line[] {
  const kind = doTilesStandApart(lines) ? undefined : kindOf(lines);
  if (!kind) return lines;
  const lengths = new Set(lines.filter(areRuns).map(({ words }) => words[0].text.length));
  // A row need only start with a word that is half of the kind, so that a typing mistake does not make it a title.
  const isRow = (line: Line): boolean => {
    const first = line.words[0]?.text ?? "";
    const fits = first.length > 2 || lengths.has(first.length);
    return (
      fits &&
      first.length <= MAX_SIDE ** 2 &&
      2 * countIn(first, kind) >= first.length &&
      withoutSizes(first) === first
    );
  };
  return lines.map((line) => (isRow(line) ? { ...line, words: line.words.flatMap(charactersOf) } : line));
}
