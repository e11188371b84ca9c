import { InputError } from "@gridwright/io-core";
import { describeAnswer } from "./caption.js";
import { type GivenAnswer, type Puzzle, toAnswer, toBoard } from "./puzzle.js";
import type { Move } from "./rules/moves.js";
import { tileColor } from "./tile-color.js";

const MAX_SIDE = 60;
/** A longer solution is only counted. */
const MAX_LISTED_MOVES = 40;

/** Options for drawing in a terminal. */
export interface TextOptions {
  /** Use ANSI colours. */
  readonly color?: boolean;
  /** With colours, a board whose numbers need more columns than this is drawn as colours alone. */
  readonly width?: number;
  /** The arrangement that the answer was to reach, in place of reading order. Tiles are coloured by it. */
  readonly target?: readonly number[];
  /** A block to put in brackets. */
  readonly highlight?: Move;
}

/** The board for a terminal, and under it the solution if one is given. Throws an `InputError` past 60×60. */
export function renderText(puzzle: Puzzle, given?: GivenAnswer, options: TextOptions = {}): string {
  const board = toBoard(puzzle, options.target);
  const { rows, cols } = board;
  if (Math.max(rows, cols) > MAX_SIDE) {
    throw new InputError(
      `a ${rows}×${cols} board is too large to draw in a terminal: the limit is ${MAX_SIDE} a side`,
    );
  }
  const { color = false, width = Number.POSITIVE_INFINITY, highlight } = options;
  const digits = String(rows * cols).length;
  const numbered = !color || cols * (digits + 2) <= width;
  let picture = "";
  for (const [cell, tile] of puzzle.tiles.entries()) {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const inRows = highlight !== undefined && (row === highlight.row || row === highlight.row + 1);
    const open = inRows && col === highlight.col ? "[" : " ";
    const close = inRows && col === highlight.col + 1 ? "]" : " ";
    const face = open + (numbered ? String(tile).padStart(digits) : "") + close;
    picture += color
      ? `\x1b[38;5;16;48;2;${tileColor(puzzle, board.homes[cell] + 1).join(";")}m${face}`
      : face;
    if (col === cols - 1) picture = color ? `${picture}\x1b[0m\n` : `${picture.trimEnd()}\n`;
  }
  if (!given) return picture;
  const answer = toAnswer(given);
  const caption = describeAnswer(board, answer);
  const listed =
    answer.status === "solved" && answer.moves.length <= MAX_LISTED_MOVES ? [...answer.moves] : [];
  const steps = listed.map(
    ({ row, col, clockwise }, index) =>
      `${String(index + 1).padStart(3)}. ${clockwise ? "↻" : "↺"} row ${row + 1}, column ${col + 1}, ${clockwise ? "clockwise" : "anticlockwise"}\n`,
  );
  return `${picture}\n${caption}\n${steps.join("")}`;
}
