import { grouped, InputError, requireInteger, requirePuzzleObject, requireStatus } from "@gridwright/io-core";

/** A floor, and how many belts of each kind it must get. They add up to one less than its cells. */
export interface Puzzle {
  readonly rows: number;
  readonly cols: number;
  readonly up: number;
  readonly right: number;
  readonly down: number;
  readonly left: number;
}

/** `floor` is the rows of `U`, `R`, `D`, `L` and `*`, joined by line feeds. */
export type Answer =
  { readonly status: "solved"; readonly floor: string } | { readonly status: "impossible" };

/** The most cells in a floor, and in a file. */
export const MAX_CELLS = 100_000_000;
export const CONTEST_MAX_CASES = 100_000;
export const CONTEST_MAX_CELLS = 100_000;

/** Why the belts do not fit the floor, if they do not. */
export function beltSumFault({ rows, cols, up, right, down, left }: Puzzle): string | undefined {
  const belts = up + right + down + left;
  if (belts === rows * cols - 1) return undefined;
  return `the belts add up to ${grouped(belts)}, but the ${rows}×${cols} floor needs ${grouped(rows * cols - 1)}`;
}

export function requirePuzzle(puzzle: Puzzle): void {
  requirePuzzleObject(puzzle, "rows", "{ rows: 1, cols: 2, up: 0, right: 1, down: 0, left: 0 }");
  requireInteger("the number of rows", puzzle.rows, 1, MAX_CELLS);
  requireInteger("the number of columns", puzzle.cols, 1, Math.floor(MAX_CELLS / puzzle.rows));
  requireInteger("the number of U belts", puzzle.up, 0, MAX_CELLS);
  requireInteger("the number of R belts", puzzle.right, 0, MAX_CELLS);
  requireInteger("the number of D belts", puzzle.down, 0, MAX_CELLS);
  requireInteger("the number of L belts", puzzle.left, 0, MAX_CELLS);
  const fault = beltSumFault(puzzle);
  if (fault) throw new InputError(fault);
}

/** Validates an answer that a caller gives, and returns its floor unless it is `impossible`. */
export function floorOf(answer: Answer): string | undefined {
  if (requireStatus(answer, ["solved", "impossible"]) === "impossible") return undefined;
  const { floor } = answer as { floor?: unknown };
  if (typeof floor !== "string") throw new InputError("expected a solved answer's floor as a string");
  return floor;
}

/** The bottom-left cell needs this many `U` and `R` belts to get across, and that is all that a floor needs. */
export function isFeasible({ rows, cols, up, right }: Puzzle): boolean {
  return up >= rows - 1 && right >= cols - 1;
}

export function whyImpossible({ rows, cols, up, right }: Puzzle): string {
  const needs = [
    up < rows - 1 && `${grouped(rows - 1)} U to climb, and has ${grouped(up)}`,
    right < cols - 1 && `${grouped(cols - 1)} R to cross, and has ${grouped(right)}`,
  ];
  return `the bottom-left cell needs ${needs.filter(Boolean).join("; it needs ")}`;
}
