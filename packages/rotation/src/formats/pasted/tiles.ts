// Which tiles a pasted board may hold: each of 1 to n or 0 to n − 1 once, different letters, or one kind of tile for each row.
import { grouped, quote } from "@gridwright/io-core";
import { MAX_SIDE } from "../../model/moves.js";
import type { Puzzle } from "../../model/puzzle.js";
import { countEach, type Label, labelOf, numberTiles, withLabels } from "../labels.js";
import type { Grid } from "./grid.js";
import { faultAt, type Word } from "./lines.js";

/** Upright, then by anticlockwise quarter turns: as Twiddle copies a board, as its IDs spell it, and as arrows. */
const FACINGS = "^<v>uldr↑←↓→";

/** -1 if the word gives none. */
export const facingOf = ({ text }: Word): number =>
  text.length > 1 ? FACINGS.indexOf(text[text.length - 1]) % 4 : -1;

/** Why a grid is no board of one kind. */
interface Misfit {
  /** How many of its tiles would have to change. */
  readonly tiles: number;
  readonly reason: string;
  readonly word: Word;
}

/** Throws an `InputError` unless the grid's tiles are those of a board. */
export function requireBoard(grid: Grid): void {
  const { rows, cols, words } = grid;
  if (Math.max(rows, cols) > MAX_SIDE)
    throw faultAt(
      `a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns, and this one is ${rows}×${cols}`,
      words[rows > MAX_SIDE ? MAX_SIDE * cols : MAX_SIDE],
    );
  const free = words.find(({ text }) => text === "*");
  if (free) throw faultAt('"*" stands for any tile only in a target, which is a file of its own', free);
  const labels = words.map(({ text }) => labelOf(text));
  const mixed = words.find((_, cell) => typeof labels[cell] !== typeof labels[0]);
  if (mixed)
    throw faultAt(`the tiles must be all numbers or all letters, but one is ${quote(mixed.text)}`, mixed);
  const bare = words.find((word) => facingOf(word) < 0);
  if (bare && words.some((word) => facingOf(word) >= 0))
    throw faultAt(
      `either every tile has a facing (^, <, v or >) or none has, but ${bare.text} has none`,
      bare,
    );
  const plain = asPlain(grid, labels);
  const rowsOnly = plain && asRowsOnly(grid, labels);
  if (!plain || !rowsOnly) return;
  const { reason, word } = rowsOnly.tiles < plain.tiles ? rowsOnly : plain;
  throw faultAt(reason, word);
}

const times = (count: number): string => ["", "once", "twice"][count] ?? `${grouped(count)} times`;

function asPlain(grid: Grid, labels: readonly Label[]): Misfit | undefined {
  const counts = countEach(labels);
  // Under a size as the contest writes it, tiles count from 1 as they do there.
  const low = counts.has(0) && !counts.has(labels.length) && !grid.size?.isContests ? 0 : 1;
  const high = low + labels.length - 1;
  const isInRange = (label: Label): boolean => typeof label === "string" || (label >= low && label <= high);
  const tiles = labels.length - [...counts.keys()].filter(isInRange).length;
  if (tiles === 0) return undefined;
  const seen = new Set<Label>();
  const cell = labels.findIndex((label) => {
    const isOdd = !isInRange(label) || seen.has(label);
    seen.add(label);
    return isOdd;
  });
  const odd = labels[cell];
  const problem = isInRange(odd)
    ? `${odd} is there ${times(counts.get(odd) ?? 0)}`
    : `${odd} is not among the tiles ${low} to ${high} of a ${grid.rows}×${grid.cols} board`;
  let missing = low;
  while (counts.has(missing)) missing++;
  const reason = typeof odd === "number" ? `${problem}, and ${missing} is missing` : problem;
  return { tiles, reason, word: grid.words[cell] };
}

function asRowsOnly(grid: Grid, labels: readonly Label[]): Misfit | undefined {
  const { rows, cols } = grid;
  const counts = [...countEach(labels)].sort(([, a], [, b]) => b - a);
  const tiles = counts
    .slice(0, rows)
    .reduce((left, [, count]) => left - Math.min(count, cols), labels.length);
  if (tiles === 0) return undefined;
  const odd = counts.filter(([, count], index) => count !== cols || index >= rows).slice(-4);
  const found = odd.map(([label, count]) => `${label} is there ${times(count)}`).join(", ");
  const reason = `${found}: a ${rows}×${cols} board with equal tiles has ${rows} different ones, ${times(cols)} each`;
  return { tiles, reason, word: grid.words[labels.lastIndexOf(odd[0][0])] };
}

/** The grid must be a board. */
export function puzzleOf(grid: Grid): Puzzle {
  const { words } = grid;
  const { tiles, labels } = numberTiles(words.map(({ text }) => labelOf(text)));
  const puzzle = {
    rows: grid.rows,
    cols: grid.cols,
    tiles,
    ...(facingOf(words[0]) >= 0 && { facings: words.map(facingOf) }),
    ...(labels.length < tiles.length && { repeats: true }),
  };
  return withLabels(puzzle, labels);
}
