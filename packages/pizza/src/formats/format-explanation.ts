import type { Explanation } from "../explain.js";
import { type Puzzle, requireAnswer } from "../model/puzzle.js";
import type { Step } from "../solvers/logic/steps.js";
import { numbered } from "../solvers/logic/words.js";
import { boardText, quoteClue } from "./format.js";

/** Each step, and after each piece the board so far, with that piece in brackets. */
function stepLines(size: number, steps: readonly Step[]): string[] {
  const width = String(steps.length).length;
  const indent = " ".repeat(width + 2);
  const board = Array.from({ length: size }, (): string[] => new Array(size).fill("__"));
  return steps.flatMap(({ text, trial, uses = [], place }, index) => {
    const [first, ...rest] = trial?.map((part) => part.text) ?? [text];
    const isPlain = uses.every((used) => used === index - 1);
    const lines = [
      `${String(index + 1).padStart(width)}. ${first}${isPlain ? "" : ` (See ${numbered("step", uses)}.)`}`,
      ...rest.map((part, at) => `${indent}${at < rest.length - 1 ? "  " : ""}${part}`),
    ];
    if (!place || index === steps.length - 1) return lines;
    board[place.row][place.col] = place.piece;
    const rows = board.map((row) =>
      row.map((piece) => (piece === place.piece ? `[${piece}]` : ` ${piece} `)),
    );
    return [...lines, "", ...rows.map((row) => (indent + row.join("")).trimEnd()), ""];
  });
}

/**
 * An explanation as lines of plain text.
 *
 * @example formatExplanation(puzzle, explain(puzzle))
 */
export function formatExplanation({ size, clues }: Puzzle, explanation: Explanation): string {
  requireAnswer(explanation);
  if (explanation.status === "unknown") return "UNKNOWN\n";
  if (explanation.status === "solved") {
    const { difficulty, unique, steps, board } = explanation;
    const grade = difficulty ? [`One solution. Grade: ${difficulty}.`, ""] : [];
    const several =
      unique === false ? ["Several solutions, so no grade. These steps lead to the smallest.", ""] : [];
    return [...grade, ...several, ...stepLines(size, steps), "", boardText(board)].join("\n");
  }
  const { conflict } = explanation;
  const heading =
    conflict.length === 1
      ? "No board meets this clue:"
      : `These ${conflict.length} clues conflict, and none can be dropped:`;
  return `IMPOSSIBLE. ${heading}\n${conflict.map((index) => `  ${quoteClue(clues[index], index)}\n`).join("")}`;
}
