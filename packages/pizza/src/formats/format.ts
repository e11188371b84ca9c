import { encodeChunks, encodeJsonLines, printable } from "@gridwright/io-core";
import { type Answer, type Board, type Clue, clueText, type Puzzle, requireAnswer } from "../model/puzzle.js";

export const boardText = (board: Board): string => board.map((row) => `${row.join(" ")}\n`).join("");

/**
 * The contest's output, in chunks. A search that was stopped gets `UNKNOWN`. Throws an `InputError` for what is no
 * answer.
 *
 * @example for (const chunk of format([solve(puzzle)])) process.stdout.write(chunk);
 */
export function format(answers: Iterable<Answer>): Iterable<Uint8Array> {
  return encodeChunks(answers, (given) => {
    const answer = requireAnswer(given);
    return answer.status === "solved" ? boardText(answer.board) : `${answer.status.toUpperCase()}\n`;
  });
}

/**
 * One JSON object a line, in chunks: `case`, `status`, and `board` if there is one. Throws an `InputError` for what is
 * no answer.
 *
 * @example for (const chunk of formatJson([solve(puzzle)])) process.stdout.write(chunk);
 */
export function formatJson(answers: Iterable<Answer>, firstCase = 1): Iterable<Uint8Array> {
  return encodeJsonLines(answers, firstCase, requireAnswer);
}

/**
 * Contest input for these puzzles.
 *
 * @example formatInput([{ size: 2, clues: [] }]) // "1\n2 0\n"
 */
export function formatInput(puzzles: readonly Puzzle[]): string {
  const lines = puzzles.flatMap(({ size, clues }) => [`${size} ${clues.length}`, ...clues.map(clueText)]);
  return `${[puzzles.length, ...lines].join("\n")}\n`;
}

/** A clue as it was typed, after its line, or after its number if it did not come from text. */
export function quoteClue(clue: Clue, index: number): string {
  return clue.source
    ? `line ${clue.source.line}: ${printable(clue.source.text)}`
    : `clue ${index + 1}: ${clueText(clue)}`;
}
