// The two halves of a Twiddle game ID, `PARAMS:DESCRIPTION`.
import { InputError, quote } from "@gridwright/io-core";
import type { Mode } from "../../model/deal.js";
import { MAX_SIDE } from "../../model/moves.js";
import type { Puzzle } from "../../model/puzzle.js";
import { asPuzzle, requireShape, toGame } from "../../model/to-game.js";
import { numberTiles, withLabels } from "../labels.js";

const FACING_LETTERS = "uldr";

/** The half of an ID before its colon. */
export type Params = Required<Omit<Mode, "clockwise">>;

export function readParams(text: string, usualBlock = 2): Params {
  const match = /^(\d+)(?:[x×](\d+))?((?:[ro]|[nm]\d+)*)$/.exec(text.toLowerCase());
  if (!match) throw new InputError(`expected a type such as 4x4n2, found ${quote(text)}`);
  const [, width, height = width, flags] = match;
  // The parts may come in any order, and the last of a kind counts.
  const numberAfter = (letter: string): string | undefined =>
    flags.match(new RegExp(`(?<=${letter})\\d+`, "g"))?.at(-1);
  const block = numberAfter("n") ?? usualBlock;
  const shape = { rows: Number(height), cols: Number(width), block: Number(block) };
  if (Math.min(shape.rows, shape.cols) < 2 || Math.max(shape.rows, shape.cols) > MAX_SIDE)
    throw new InputError(`expected sides of 2 to ${MAX_SIDE}, found ${quote(text)}`);
  requireShape(shape);
  const shuffleMoves = Math.min(2 ** 31 - 1, Number(numberAfter("m") ?? 0));
  return { ...shape, rowsOnly: flags.includes("r"), orientable: flags.includes("o"), shuffleMoves };
}

/** The game takes any numbers, and only their order counts. So they are numbered afresh from 1, and equal ones stay equal. */
export function readDescription(params: Params, description: string): Puzzle {
  const cells = params.rows * params.cols;
  const words = description
    .toLowerCase()
    .replace(params.orientable ? /(?<=[uldr])/g : /^/, " ")
    .split(/[\s,;]+/, 2 * MAX_SIDE ** 2)
    .filter(Boolean);
  // The game stops reading after the last letter. More numbers there would mean that the size is wrong.
  if (params.orientable && !/\d/.test(words.slice(cells).join(""))) words.splice(cells);
  const odd = words.find((word) => !(params.orientable ? /^\d{1,15}[uldr]$/ : /^\d{1,15}$/).test(word));
  if (odd !== undefined) throw new InputError(`expected a tile as ${wantedFor(params, odd)}`);
  if (words.length !== cells) throw new InputError(`the board needs ${cells} tiles, but has ${words.length}`);
  const facings = params.orientable ? words.map((word) => FACING_LETTERS.indexOf(word.slice(-1))) : undefined;
  return puzzleOf(
    params,
    words.map((word) => Number.parseInt(word, 10)),
    facings,
  );
}

function wantedFor({ orientable }: Params, word: string): string {
  if (orientable)
    return `a number and its facing (u, l, d or r), since the type has "o", found ${quote(word)}`;
  return `a whole number, found ${quote(word)}${/^\d+[uldr]/.test(word) ? ': tiles with facings need "o" in the type' : ""}`;
}

function puzzleOf(params: Params, numbers: readonly number[], facings?: readonly number[]): Puzzle {
  const { rows, cols, block, shuffleMoves } = params;
  const { tiles, labels } = numberTiles(numbers);
  const puzzle = { rows, cols, block, shuffleMoves, tiles, facings, repeats: labels.length < numbers.length };
  return withLabels(asPuzzle(puzzle, toGame(puzzle)), labels);
}

/** The halves of a puzzle's ID. */
export function describeGame(given: Puzzle): { params: string; description: string } {
  const { rows, cols, block = 2, tiles, facings, shuffleMoves } = asPuzzle(given, toGame(given));
  const isRowsOnly = [...tiles]
    .sort((a, b) => a - b)
    .every((tile, cell) => tile === Math.floor(cell / cols) + 1);
  const target = Number.isInteger(shuffleMoves) && Number(shuffleMoves) > 0 ? `m${shuffleMoves}` : "";
  return {
    params: `${cols}x${rows}n${block}${isRowsOnly ? "r" : ""}${facings ? "o" : ""}${target}`,
    description: facings
      ? tiles.map((tile, cell) => tile + FACING_LETTERS[facings[cell]]).join("")
      : tiles.join(","),
  };
}

/**
 * The puzzle as a game ID, for Twiddle's Game > Specific. Throws an `InputError` for a bad puzzle.
 *
 * @example formatGameId({ rows: 2, cols: 3, tiles: [1, 5, 2, 4, 6, 3] }) // "3x2n2:1,5,2,4,6,3"
 */
export function formatGameId(puzzle: Puzzle): string {
  const { params, description } = describeGame(puzzle);
  return `${params}:${description}`;
}
