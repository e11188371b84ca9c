// The tolerant reader, for boards as people copy them from forums, code and spreadsheets. The text's own structure binds, and
// where it leaves two readings the text is refused. It goes from lines to paragraphs, to grids, to boards, to puzzles.
import { counted, quote } from "@gridwright/io-core";
import type { Puzzle } from "../../model/puzzle.js";
import { limitTotalBound } from "../contest-input.js";
import { isRoleLabel, withGoals } from "../goals.js";
import { labelsOf } from "../labels.js";
import { isOnOneLine } from "./grid.js";
import type { Line } from "./lines.js";
import { readParagraphs } from "./paragraphs.js";
import { type CaptionedGrid, gridsOf } from "./read-grids.js";
import { isSizeLine } from "./sizes.js";
import { puzzleOf, requireBoard } from "./tiles.js";

/** Throws an `InputError` unless the text has just one reading. */
export function readPasted(text: string, onNote?: (message: string) => void): Puzzle[] {
  const pasted = readParagraphs(text);
  const grids = gridsOf(pasted, requireBoard);
  const boards = grids.map((grid) => ({
    puzzle: puzzleOf(grid),
    captions: grid.captions,
    line: grid.words[0].line,
  }));
  const puzzles = withGoals(boards, pasted.closing);
  const countMoves = limitTotalBound();
  const boardsEach = boards.length / puzzles.length;
  for (const [index, puzzle] of puzzles.entries()) countMoves(puzzle, boards[index * boardsEach].line.number);
  onNote?.(describeReading(grids, puzzles));
  noteTitles(pasted.titles, onNote);
  return puzzles;
}

export function noteTitles(titles: readonly Line[], onNote?: (message: string) => void): void {
  // A size, and the label of a start or a goal, have been heeded.
  const [first, ...more] = titles.filter((line) => !isSizeLine(line) && !isRoleLabel(line.text));
  if (!first) return;
  const others = more.length > 0 ? `, with ${counted(more.length, "more line")} of words` : "";
  onNote?.(`line ${first.number}, ${quote(first.text.trim())}, is taken for a title and left out${others}`);
}

function describeReading(grids: readonly CaptionedGrid[], puzzles: readonly Puzzle[]): string {
  const [grid] = grids;
  const size = `${grid.rows}×${grid.cols}`;
  const isOneSize = puzzles.every(({ rows, cols }) => rows === grid.rows && cols === grid.cols);
  const boards =
    puzzles.length === 1
      ? `one ${size} board`
      : `${counted(puzzles.length, "board")}${isOneSize ? ` of ${size}` : ""}`;
  const details = [
    grids.length > puzzles.length && "from a start to a goal, whose tiles are numbered in the goal's order",
    puzzles.length > 1 && isOnOneLine(grid) && "one on each line",
    puzzles.some(({ facings }) => facings) && "whose tiles must end upright",
    puzzles.some(({ repeats }) => repeats) && "where each row's tiles are equal in the goal",
    describeLabels(puzzles.find(labelsOf)),
  ];
  const opening = grid.size ? "" : "there is no size line, so ";
  return [`${opening}this is read as ${boards}`, ...details.filter(Boolean)].join(", ");
}

function describeLabels(puzzle?: Puzzle): string | undefined {
  const labels = puzzle && labelsOf(puzzle);
  if (!labels) return undefined;
  if (labels.every((label, index) => label === index)) return "with 1 added to each tile";
  const changes = labels.flatMap((label, index) => (label === index + 1 ? [] : `${label} as ${index + 1}`));
  return `with ${changes.slice(0, 4).join(", ")}${changes.length > 4 ? " and so on" : ""}`;
}
