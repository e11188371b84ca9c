import { counted } from "@gridwright/io-core";
import type { Explanation } from "../model/explanation.js";
import { play } from "../model/game.js";
import { type Move, MoveList } from "../model/moves.js";
import type { Puzzle } from "../model/puzzle.js";
import { requireLegal } from "../model/replay.js";
import { toGame } from "../model/to-game.js";
import { describeAnswer } from "./caption.js";
import { drawBoard, type TextOptions } from "./text.js";

/** With a picture for each of its tiles, a larger board would fill thousands of screens. */
const MAX_DRAWN_SIDE = 12;
const DEFAULT_WIDTH = 80;
const INDENT = "    ";

/** Each move as its direction, and the row and column of its block's top-left cell, from 1. */
export const inShort = (moves: Iterable<Move>): string[] =>
  Array.from(moves, ({ row, col, clockwise }) => `${clockwise ? "↻" : "↺"} ${row + 1},${col + 1}`);

/** Joins the words by `gap` into lines that fit, as far as a word does. */
function wrapped(words: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + gap.length + word.length <= width)
      lines[lines.length - 1] += gap + word;
    else lines.push(word);
  }
  return lines;
}

/**
 * The steps for a terminal. Each has its moves, and up to 12×12 a picture of the board after them, with its tiles in brackets. A
 * sequence has its moves only the first time. Throws an `InputError` for a bad puzzle, or for a move that is off it.
 *
 * @example formatExplanation(puzzle, explain(puzzle), { color: true })
 */
export function formatExplanation(
  puzzle: Puzzle,
  explanation: Explanation,
  { color, width = DEFAULT_WIDTH }: Pick<TextOptions, "color" | "width"> = {},
): string {
  let board = toGame(puzzle);
  const isDrawn = Math.max(board.rows, board.cols) <= MAX_DRAWN_SIDE;
  const start = isDrawn ? `${drawBoard(board, { color })}\n` : "";
  if (explanation.status === "impossible") return `${start}${describeAnswer(board, explanation)}\n`;
  const room = width - INDENT.length;
  const shown = new Set<string>();
  let total = 0;
  const texts = explanation.steps.map(({ text, moves, tiles, sequence }, index) => {
    const packed = requireLegal(board, moves);
    total += packed.length;
    const lines = wrapped(text.split(" "), " ", room);
    const turns = inShort(new MoveList(packed));
    if (!sequence) lines.push(...wrapped(turns, "  ", room));
    else if (shown.has(sequence)) lines.push(sequence);
    else lines.push(...wrapped([`${sequence}:`, ...turns], "  ", room));
    if (sequence) shown.add(sequence);
    if (isDrawn && packed.length > 0) {
      board = play(board, packed);
      const isMarked = (cell: number): boolean => tiles.includes(board.homes[cell] + 1);
      lines.push(...drawBoard(board, { color }, isMarked).trimEnd().split("\n"));
    }
    return `${`${index + 1}.`.padEnd(INDENT.length - 1)} ${lines.join(`\n${INDENT}`)}\n\n`;
  });
  return `${start}${texts.join("")}Sorted in ${counted(total, "move")}.\n`;
}
