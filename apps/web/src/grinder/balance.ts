import type { Puzzle } from "@gridwright/grinder";

export const BELTS = ["up", "right", "down", "left"] as const;
export type Belt = (typeof BELTS)[number];

/** Shares `total` out in proportion to `weights`, as whole numbers that add up. */
function apportion(total: number, weights: number[]): number[] {
  const sum = weights.reduce((a, b) => a + b);
  let seen = 0;
  let given = 0;
  return weights.map((weight) => {
    seen += sum === 0 ? 1 / weights.length : weight / sum;
    const share = Math.round(total * seen) - given;
    given += share;
    return share;
  });
}

/** Sets one count. The others give way, and keep what the floor needs for as long as they can. */
export function withBelt(puzzle: Puzzle, belt: Belt, count: number): Puzzle {
  return withRest(
    { ...puzzle, [belt]: count },
    puzzle,
    BELTS.filter((other) => other !== belt),
    puzzle.rows * puzzle.cols - 1 - count,
  );
}

/** Resizes the floor, and keeps the mix of its spare belts. */
export function withSize(puzzle: Puzzle, rows: number, cols: number): Puzzle {
  return withRest({ ...puzzle, rows, cols }, puzzle, BELTS, rows * cols - 1);
}

function withRest(puzzle: Puzzle, before: Puzzle, belts: readonly Belt[], total: number): Puzzle {
  const need = ({ rows, cols }: Puzzle, belt: Belt): number =>
    ({ up: rows - 1, right: cols - 1, down: 0, left: 0 })[belt];
  const needs = belts.map((belt) => need(puzzle, belt));
  const spare = total - needs.reduce((a, b) => a + b);
  const spares = belts.map((belt) => Math.max(0, before[belt] - need(before, belt)));
  const counts =
    spare < 0
      ? apportion(total, needs)
      : apportion(spare, spares).map((share, index) => share + needs[index]);
  return { ...puzzle, ...Object.fromEntries(belts.map((belt, index) => [belt, counts[index]])) };
}
