import { compile } from "./compile.js";
import type { Pattern, PatternCell } from "./pattern.js";
import { ANY, fits, namedPiece, readBoard } from "./pieces.js";
import { cellAt, groupsOf, placements } from "./placements.js";
import type { PartialBoard, Puzzle } from "./puzzle.js";

/** How a clue stands on a partly filled board. On a full board it is never `open`. */
export type ClueState = "met" | "broken" | "open";

/** Returns a judge of one clue on boards that hold a piece, or `ANY`, in each cell. */
export function clueJudge(size: number, pattern: Pattern): (pieces: readonly number[]) => ClueState {
  const corners = placements(size, pattern);
  const groups = groupsOf(size, pattern);
  return (pieces) => {
    const mayFit = (piece: number, cell: PatternCell): boolean =>
      piece === ANY
        ? namedPiece(size, cell) === ANY || !pieces.includes(namedPiece(size, cell))
        : fits(size, cell, piece);
    let mayMatch = false;
    for (const group of groups) {
      for (const corner of corners) {
        if (!group.every((cell) => mayFit(pieces[cellAt(size, corner, cell)], cell))) continue;
        if (group.every((cell) => pieces[cellAt(size, corner, cell)] !== ANY))
          return pattern.positive ? "met" : "broken";
        mayMatch = true;
      }
    }
    if (mayMatch) return "open";
    return pattern.positive ? "broken" : "met";
  };
}

/**
 * How each clue stands on a partly filled board, judged by itself. Throws an `InputError` for a bad puzzle or board.
 *
 * @example clueStates({ size: 1, clues: [{ sauce: "A", topping: "a", pattern: "H" }] }, [["Aa"]]) // ["met"]
 */
export function clueStates(puzzle: Puzzle, board: PartialBoard): ClueState[] {
  const patterns = compile(puzzle);
  const pieces = readBoard(puzzle.size, board);
  return patterns.map((pattern) => clueJudge(puzzle.size, pattern)(pieces));
}
