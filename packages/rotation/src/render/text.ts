import { counted, InputError, type Verdict } from "@gridwright/io-core";
import { type Answer, type GivenAnswer, toAnswer } from "../model/answer.js";
import { blockOf, type Game, isSettled, numberAt } from "../model/game.js";
import type { Move } from "../model/moves.js";
import type { Puzzle, Target } from "../model/puzzle.js";
import { toGame } from "../model/to-game.js";
import { describeAnswer, wrongAnswerOf } from "./caption.js";
import { tileColor } from "./tile-color.js";

const MAX_SIDE = 60;
/** A longer solution is only counted. */
const MAX_LISTED_MOVES = 40;
const FACING_ARROWS = "↑←↓→";

/** Options for drawing in a terminal. */
export interface TextOptions {
  /** Use ANSI colours. */
  readonly color?: boolean;
  /** With colours, a board whose numbers need more columns than this is drawn as colours alone. */
  readonly width?: number;
  /** The arrangement that the answer was to reach, in place of reading order. Tiles are coloured by it. */
  readonly target?: Target;
  /** A block to put in brackets. */
  readonly highlight?: Move;
  /** The verdict on the answer. If it is a no, the board that the moves leave is drawn too, with its faults marked. */
  readonly verdict?: Verdict;
}

/**
 * The board for a terminal, and under it the solution if one is given. Throws an `InputError` past 60×60.
 *
 * @example renderText(puzzle, answer, { color: true })
 */
export function renderText(puzzle: Puzzle, given?: GivenAnswer, options: TextOptions = {}): string {
  const board = toGame(puzzle, options.target);
  const { rows, cols } = board;
  if (Math.max(rows, cols) > MAX_SIDE) {
    throw new InputError(
      `the ${rows}×${cols} board is too large to draw in a terminal: the limit is ${MAX_SIDE} a side`,
    );
  }
  const picture = drawBoard(board, options);
  if (!given) return picture;
  const answer = toAnswer(given);
  const wrong = wrongAnswerOf(board, answer, options.verdict);
  if (!wrong) return `${picture}\n${describeAnswer(board, answer)}\n${listMoves(answer)}`;
  if (!wrong.end || answer.status !== "solved") return `${picture}\n${wrong.caption}\n`;
  const left = wrong.end;
  const end = drawBoard(left, options, (cell) => !isSettled(left, cell));
  const heading = `After ${counted(answer.moves.length, "move")}, with each misplaced tile in (brackets):`;
  return `${picture}\n${listMoves(answer)}${heading}\n${end}\n${wrong.caption}\n`;
}

/** A tile in a marked cell stands in round brackets. */
export function drawBoard(game: Game, options: TextOptions, isMarked?: (cell: number) => boolean): string {
  const { cols, homes, facings } = game;
  const { color = false, width = Number.POSITIVE_INFINITY, highlight } = options;
  const last = blockOf(game) - 1;
  const digits = String(Math.max(...Array.from(homes, (_, cell) => numberAt(game, cell)))).length;
  const numbered = !color || cols * (digits + (facings ? 3 : 2)) <= width;
  let picture = "";
  for (let cell = 0; cell < homes.length; cell++) {
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    const inRows = highlight !== undefined && row >= highlight.row && row <= highlight.row + last;
    const [open, close] = isMarked?.(cell)
      ? "()"
      : [inRows && col === highlight.col ? "[" : " ", inRows && col === highlight.col + last ? "]" : " "];
    const number = numbered ? String(numberAt(game, cell)).padStart(digits) : "";
    const face = open + number + (facings ? FACING_ARROWS[facings[cell]] : "") + close;
    picture += color ? `\x1b[38;5;16;48;2;${tileColor(game, homes[cell] + 1).join(";")}m${face}` : face;
    if (col === cols - 1) picture = color ? `${picture}\x1b[0m\n` : `${picture.trimEnd()}\n`;
  }
  return picture;
}

function listMoves(answer: Answer): string {
  const listed =
    answer.status === "solved" && answer.moves.length <= MAX_LISTED_MOVES ? [...answer.moves] : [];
  const steps = listed.map(
    ({ row, col, clockwise }, index) =>
      `${String(index + 1).padStart(3)}. ${clockwise ? "↻" : "↺"} row ${row + 1}, column ${col + 1}, ${clockwise ? "clockwise" : "anticlockwise"}\n`,
  );
  return steps.join("");
}
