// The tolerant reader, for boards as people copy them from forums, code and spreadsheets.
import { counted, InputError, quote } from "@gridwright/io-core";
import type { Puzzle } from "../../model/puzzle.js";
import { limitTotalBound } from "../contest-input.js";
import { labelsOf } from "../labels.js";
import { type Grid, readingsOf } from "./layouts.js";
import { type Line, readLines } from "./lines.js";
import { type Misfit, misfitOf, puzzleOf } from "./tiles.js";

/** Takes the first layout by which every grid is a board. Failing that, the `InputError` is about the one that came nearest. */
export function readPasted(text: string, onNote?: (message: string) => void): Puzzle[] {
  const { lines, titles } = readLines(text);
  let nearest: { tiles: number; first: Misfit; caseNumber?: number } | undefined;
  for (const grids of readingsOf(lines)) {
    const misfits = grids.map(misfitOf);
    const index = misfits.findIndex(Boolean);
    const first = misfits[index];
    if (!first) {
      const [puzzles, countMoves] = [grids.map(puzzleOf), limitTotalBound()];
      for (const [at, puzzle] of puzzles.entries()) countMoves(puzzle, grids[at].lines[0].number);
      onNote?.(describeReading(grids, puzzles));
      noteTitles(titles, onNote);
      return puzzles;
    }
    const tiles = misfits.reduce((sum, misfit) => sum + (misfit?.tiles ?? 0), 0);
    if (!nearest || tiles < nearest.tiles)
      nearest = { tiles, first, caseNumber: grids.length > 1 ? index + 1 : undefined };
  }
  const fault = nearest?.first.fault() as InputError;
  throw new InputError(fault.reason, { ...fault, caseNumber: nearest?.caseNumber });
}

export function noteTitles([first, ...more]: readonly Line[], onNote?: (message: string) => void): void {
  if (!first) return;
  const others = more.length > 0 ? `, with ${counted(more.length, "more line")} of words` : "";
  onNote?.(`line ${first.number}, ${quote(first.text.trim())}, is taken for a title and left out${others}`);
}

function describeReading([grid]: readonly Grid[], puzzles: readonly Puzzle[]): string {
  const size = `${grid.rows}×${grid.cols}`;
  const isOneSize = puzzles.every(({ rows, cols }) => rows === grid.rows && cols === grid.cols);
  const boards =
    puzzles.length === 1
      ? `one ${size} board`
      : `${counted(puzzles.length, "board")}${isOneSize ? ` of ${size}` : ""}`;
  const details = [
    puzzles.length > 1 && grid.lines.length === 1 && "one on each line",
    puzzles.some(({ facings }) => facings) && "whose tiles must end upright",
    puzzles.some(({ repeats }) => repeats) && "where each row's tiles are equal in the goal",
    describeLabels(puzzles.find(labelsOf)),
  ];
  const opening = grid.sizeLine ? "" : "there is no size line, so ";
  return [`${opening}this is read as ${boards}`, ...details.filter(Boolean)].join(", ");
}

function describeLabels(puzzle?: Puzzle): string | undefined {
  const labels = puzzle && labelsOf(puzzle);
  if (!labels) return undefined;
  if (labels.every((label, index) => label === index)) return "with 1 added to each tile";
  const first = labels.slice(0, 3).map((label, index) => `${label} as ${index + 1}`);
  return `with ${first.join(", ")}${labels.length > 3 ? " and so on" : ""}`;
}
