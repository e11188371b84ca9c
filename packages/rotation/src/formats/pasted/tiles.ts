// Which tiles a pasted board may hold: each of 1 to n or 0 to n − 1 once, different letters, or one kind of tile for each row.
import { grouped, type InputError, quote } from "@gridwright/io-core";
import { MAX_SIDE } from "../../model/moves.js";
import type { Puzzle } from "../../model/puzzle.js";
import { countEach, type Label, numberTiles, withLabels } from "../labels.js";
import { faultInCell, type Grid, wordsOf } from "./layouts.js";

/** Upright, then by anticlockwise quarter turns: as Twiddle copies a board, as its IDs spell it, and as arrows. */
const FACINGS = "^<v>uldr↑←↓→";

export const labelOf = (word: string): Label =>
  /^\d/.test(word) ? Number.parseInt(word, 10) : word.toUpperCase();

/** -1 if the word gives none. */
export const facingOf = (word: string): number =>
  word.length > 1 ? FACINGS.indexOf(word[word.length - 1]) % 4 : -1;

/** Why a grid is no board. */
export interface Misfit {
  /** How many of its tiles would have to change. */
  readonly tiles: number;
  /** Made only when asked for, since most misfits come from a layout that the text does not have. */
  readonly fault: () => InputError;
}

export function misfitOf(grid: Grid): Misfit | undefined {
  const { rows, cols } = grid;
  const words = wordsOf(grid);
  const labels = words.map(labelOf);
  const [plain, rowsOnly] = [asPlain(grid, labels), asRowsOnly(grid, labels)];
  const misfit = plain && rowsOnly && (rowsOnly.tiles < plain.tiles ? rowsOnly : plain);
  const other = (reason: string, cell: number): Misfit => ({
    tiles: misfit?.tiles || 1,
    fault: () => faultInCell(reason, grid, cell),
  });
  if (Math.max(rows, cols) > MAX_SIDE)
    return other(
      `a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns, and this one is ${rows}×${cols}`,
      rows > MAX_SIDE ? MAX_SIDE * cols : MAX_SIDE,
    );
  if (words.includes("*")) return other('"*" stands for any tile only in a target', words.indexOf("*"));
  const mixed = labels.findIndex((label) => typeof label !== typeof labels[0]);
  if (mixed >= 0)
    return other(`the tiles must be all numbers or all letters, but one is ${quote(words[mixed])}`, mixed);
  const bare = words.findIndex((word) => facingOf(word) < 0);
  if (bare >= 0 && words.some((word) => facingOf(word) >= 0))
    return other(
      `either every tile has a facing (^, <, v or >) or none has, but ${words[bare]} has none`,
      bare,
    );
  return misfit;
}

const times = (count: number): string => ["", "once", "twice"][count] ?? `${grouped(count)} times`;

function asPlain(grid: Grid, labels: readonly Label[]): Misfit | undefined {
  const counts = countEach(labels);
  // Under a size as the contest writes it, tiles count from 1 as they do there.
  const low = counts.has(0) && !counts.has(labels.length) && grid.sizeLine?.words.length !== 2 ? 0 : 1;
  const high = low + labels.length - 1;
  const isInRange = (label: Label): boolean => typeof label === "string" || (label >= low && label <= high);
  const tiles = labels.length - [...counts.keys()].filter(isInRange).length;
  if (tiles === 0) return undefined;
  const fault = (): InputError => {
    const seen = new Set<Label>();
    const cell = labels.findIndex((label) => !isInRange(label) || seen.size === seen.add(label).size);
    const odd = labels[cell];
    const problem = isInRange(odd)
      ? `${odd} is there ${times(counts.get(odd) ?? 0)}`
      : `${odd} is not among the tiles ${low} to ${high} of a ${grid.rows}×${grid.cols} board`;
    let missing = low;
    while (counts.has(missing)) missing++;
    return faultInCell(
      typeof odd === "number" ? `${problem}, and ${missing} is missing` : problem,
      grid,
      cell,
    );
  };
  return { tiles, fault };
}

function asRowsOnly(grid: Grid, labels: readonly Label[]): Misfit | undefined {
  const { rows, cols } = grid;
  const counts = [...countEach(labels)].sort(([, a], [, b]) => b - a);
  const tiles = counts
    .slice(0, rows)
    .reduce((left, [, count]) => left - Math.min(count, cols), labels.length);
  if (tiles === 0) return undefined;
  const fault = (): InputError => {
    const odd = counts.filter(([, count], index) => count !== cols || index >= rows).slice(-4);
    const found = odd.map(([label, count]) => `${label} is there ${times(count)}`).join(", ");
    const reason = `${found}: a ${rows}×${cols} board with equal tiles has ${rows} different ones, ${times(cols)} each`;
    return faultInCell(reason, grid, labels.lastIndexOf(odd[0][0]));
  };
  return { tiles, fault };
}

/** The grid must have no misfit. */
export function puzzleOf(grid: Grid): Puzzle {
  const words = wordsOf(grid);
  const { tiles, labels } = numberTiles(words.map(labelOf));
  const puzzle = {
    rows: grid.rows,
    cols: grid.cols,
    tiles,
    ...(facingOf(words[0]) >= 0 && { facings: words.map(facingOf) }),
    ...(labels.length < tiles.length && { repeats: true }),
  };
  return withLabels(puzzle, labels);
}
