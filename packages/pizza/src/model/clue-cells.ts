import { requireInteger } from "@gridwright/io-core";
import { compileClue } from "./compile.js";
import { kindName } from "./pieces.js";
import { type Clue, MAX_SIZE } from "./puzzle.js";

/** A cell of a clue's pattern. `letters` are the subject's on `H` and `N`. */
export interface ClueCell {
  readonly row: number;
  readonly col: number;
  readonly role: "H" | "N" | "R";
  readonly letters: string;
}

/**
 * A clue's cells in the order of its pattern, with the top row and the left column at 0. Throws an `InputError` for a
 * bad size or clue.
 *
 * @example clueCells(2, { sauce: "A", topping: "b", pattern: "H>RB*" }).map((cell) => cell.letters) // ["Ab", "B*"]
 */
export function clueCells(size: number, clue: Clue): ClueCell[] {
  requireInteger("the board's size", size, 1, MAX_SIZE);
  return compileClue(size, clue, 1).cells.map((cell) => ({
    row: cell.row,
    col: cell.col,
    role: cell.role,
    letters: kindName(cell),
  }));
}
