// A method that a person can learn, which docs/method.md teaches. It searches for nothing but its named sequences.
import type { Board } from "../model/board.js";
import type { MethodStep } from "../model/explanation.js";
import { sortLastBlock } from "./last-block.js";
import { Lesson } from "./lesson.js";
import { placeLines } from "./lines.js";

/** The board must be one that can be sorted. */
export function stepsOfMethod(board: Board): MethodStep[] {
  const lesson = new Lesson(board);
  placeLines(lesson);
  sortLastBlock(lesson);
  return lesson.finish();
}
