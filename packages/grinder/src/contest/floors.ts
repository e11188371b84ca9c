import type { Puzzle } from "../puzzle.js";

/** A number for each kind of belt: up, right, down and left. */
export type ByBelt = readonly [number, number, number, number];

/**
 * A floor with the `U` and `R` that it takes to get across, less `missing` of each. The other belts are split in the
 * ratio of `shares`, which must not all be 0.
 */
export function floorWith(
  rows: number,
  cols: number,
  shares: ByBelt,
  missing: readonly [number, number] = [0, 0],
): Puzzle {
  const belts = [Math.max(0, rows - 1 - missing[0]), Math.max(0, cols - 1 - missing[1]), 0, 0];
  let spare = rows * cols - 1 - belts[0] - belts[1];
  let sharesLeft = shares.reduce((sum, share) => sum + share);
  for (const [belt, share] of shares.entries()) {
    const taken = share === 0 ? 0 : Math.round((spare * share) / sharesLeft);
    belts[belt] += taken;
    spare -= taken;
    sharesLeft -= share;
  }
  const [up, right, down, left] = belts;
  return { rows, cols, up, right, down, left };
}

/** Every set of belts for one shape. */
export function* everyFloor(rows: number, cols: number): Iterable<Puzzle> {
  const belts = rows * cols - 1;
  for (let left = 0; left <= belts; left++) {
    for (let down = 0; left + down <= belts; down++) {
      for (let right = 0; left + down + right <= belts; right++)
        yield { rows, cols, up: belts - left - down - right, right, down, left };
    }
  }
}
