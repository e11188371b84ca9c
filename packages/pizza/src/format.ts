import { encodeChunks, encodeJsonLines, printable } from "@gridwright/io-core";
import { type Answer, type Board, type Clue, clueText, type Puzzle, requireAnswer } from "./puzzle.js";

export const boardText = (board: Board): string => board.map((row) => `${row.join(" ")}\n`).join("");

/** The contest's output, in chunks. A search that was stopped gets `UNKNOWN`. */
export function format(answers: Iterable<Answer>): Iterable<Uint8Array> {
  return encodeChunks(answers, (given) => {
    const answer = requireAnswer(given);
    return answer.status === "solved" ? boardText(answer.board) : `${answer.status.toUpperCase()}\n`;
  });
}

/** One JSON object a line, in chunks: `case`, `status`, and `board` if there is one. */
export function formatJson(answers: Iterable<Answer>, firstCase = 1): Iterable<Uint8Array> {
  return encodeJsonLines(answers, firstCase, requireAnswer);
}

/** Contest input for these puzzles. */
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
