// A floor that is being laid. It is text, as the contest writes it, with `EMPTY` where there is no belt yet.
import type { Puzzle } from "@gridwright/grinder";

/** Belts can be laid on a floor of up to this many cells a side. */
export const MAX_LAID_SIDE = 40;
/** Play draws a floor of up to this many cells a side. */
export const MAX_DRAWN_SIDE = 150;
export const EMPTY = ".";

export const SIGNS: Readonly<Record<string, string>> = { U: "↑", R: "→", D: "↓", L: "←", "*": "✱" };
export const NAMES: Readonly<Record<string, string>> = {
  U: "up",
  R: "right",
  D: "down",
  L: "left",
  "*": "the grinder",
  [EMPTY]: "empty",
};

export const emptyFloor = ({ rows, cols }: Puzzle): string =>
  `${EMPTY.repeat(cols - 1)}*${`\n${EMPTY.repeat(cols)}`.repeat(rows - 1)}`;

/** The floor that a game starts with. It is "" if that is too large to lay by hand. */
export const bareFloor = (puzzle: Puzzle): string =>
  Math.max(puzzle.rows, puzzle.cols) > MAX_LAID_SIDE ? "" : emptyFloor(puzzle);

export const cellsOf = (floor: string): string => floor.replaceAll("\n", "");

/** The grinder's own cell takes no belt. */
export function withCell(floor: string, cols: number, cell: number, belt: string): string {
  const at = cell + Math.floor(cell / cols);
  return floor[at] === "*" ? floor : floor.slice(0, at) + belt + floor.slice(at + 1);
}

/** Lays belts from one cell to another, first across and then up or down. With `erases` it clears those cells, and the last too. */
export function withTrack(floor: string, cols: number, from: number, to: number, erases = false): string {
  let laid = erases ? withCell(floor, cols, to, EMPTY) : floor;
  for (let cell = from; cell !== to; ) {
    const across = Math.sign((to % cols) - (cell % cols));
    const sideways = across > 0 ? "R" : "L";
    const upright = to > cell ? "D" : "U";
    const belt = across === 0 ? upright : sideways;
    laid = withCell(laid, cols, cell, erases ? EMPTY : belt);
    cell += across || Math.sign(to - cell) * cols;
  }
  return laid;
}

/** One way from the bottom-left cell to the grinder, up and then across. By cell: its belt, and whether there is none left for it. */
export function shortestWay({
  rows,
  cols,
  up,
  right,
}: Puzzle): Map<number, { belt: string; isMissing: boolean }> {
  const climb = Array.from(
    { length: rows - 1 },
    (_, step) => [(rows - 1 - step) * cols, { belt: "U", isMissing: step >= up }] as const,
  );
  const cross = Array.from(
    { length: cols - 1 },
    (_, step) => [step, { belt: "R", isMissing: step >= right }] as const,
  );
  return new Map<number, { belt: string; isMissing: boolean }>([...climb, ...cross]);
}

/** For each belt's letter, how many are left to lay. It is below 0 where too many are laid. */
export function beltsLeft({ up, right, down, left }: Puzzle, floor: string): Record<string, number> {
  const stock: Record<string, number> = { U: up, R: right, D: down, L: left };
  for (const belt of floor) if (belt in stock) stock[belt]--;
  return stock;
}
