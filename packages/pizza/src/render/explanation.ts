import type { Explanation } from "../explain.js";
import { boardText, quoteClue } from "../formats/format.js";
import { compile } from "../model/compile.js";
import { type Puzzle, requireAnswer } from "../model/puzzle.js";
import type { Step } from "../solvers/logic/steps.js";
import { numbered } from "../solvers/logic/words.js";
import { type Frame, framesOf, type Shown } from "./frames.js";
import { CARD_KEY, cardBox, flow, framed } from "./text-boxes.js";

const WIDTH = 76;
const BOARD_KEY = "On the board, [Aa] goes here, Aa? may go here, !Aa! cannot, and (Aa) is being tried.";
const BRACKETS: Readonly<Record<Shown["as"], string>> = {
  placed: "  ",
  tried: "()",
  at: "[]",
  among: " ?",
  not: "!!",
};

/** Where to look back, unless that is only the step before. */
export function lookBack(steps: readonly Step[], { step, part }: Frame): string {
  const { uses = [] } = steps[step];
  return part > 0 || uses.every((used) => used === step - 1) ? "" : ` (See ${numbered("step", uses)}.)`;
}

/** Each thing that is said, over the board with its marks and the cards that it speaks of. */
function stepLines(puzzle: Puzzle, steps: readonly Step[]): string[] {
  const { size } = puzzle;
  const patterns = compile(puzzle);
  const indent = " ".repeat(String(steps.length).length + 2);
  return framesOf(size, steps).flatMap((frame) => {
    const board = framed("board", size, size, (row, col) => {
      const shown = frame.board[row * size + col];
      return shown ? [...BRACKETS[shown.as]].join(shown.piece) : " __ ";
    });
    const cards = frame.clues.map((clue) => cardBox(`clue ${clue + 1}`, patterns[clue]));
    const lead = frame.part > 0 ? indent : `${frame.step + 1}. `.padStart(indent.length);
    // The end of a try needs no picture.
    const isTakenBack = frame.part > 0 && frame.part + 1 === steps[frame.step].trial?.length;
    const picture = isTakenBack
      ? []
      : flow([board, ...cards], WIDTH)
          .trimEnd()
          .split("\n");
    return [lead + frame.text + lookBack(steps, frame), ...picture.map((line) => indent + line), ""];
  });
}

/**
 * An explanation as lines of plain text.
 *
 * @example formatExplanation(puzzle, explain(puzzle))
 */
export function formatExplanation(puzzle: Puzzle, explanation: Explanation): string {
  requireAnswer(explanation);
  if (explanation.status === "unknown") return "UNKNOWN\n";
  if (explanation.status === "solved") {
    const { difficulty, steps, board } = explanation;
    const grade = difficulty
      ? `One solution. Grade: ${difficulty}.`
      : "Several solutions, so no grade. These steps lead to the smallest.";
    return [grade, CARD_KEY, BOARD_KEY, "", ...stepLines(puzzle, steps), boardText(board)].join("\n");
  }
  const { conflict } = explanation;
  const heading =
    conflict.length === 1
      ? "No board meets this clue:"
      : `These ${conflict.length} clues conflict, and none can be dropped:`;
  return `IMPOSSIBLE. ${heading}\n${conflict.map((index) => `  ${quoteClue(puzzle.clues[index], index)}\n`).join("")}`;
}
