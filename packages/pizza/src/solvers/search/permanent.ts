import type { Pausable } from "../pausable.js";

/** The most partial results to remember, and how many are worked out between two pauses. */
const MAX_REMEMBERED = 2_000_000;
const STEPS_PER_PAUSE = 2000;

/** A running count, which the search stops at once it reaches `limit`. */
export interface Tally {
  count: bigint;
  readonly limit: bigint | undefined;
}

export const isFull = ({ count, limit }: Tally): boolean => limit !== undefined && count >= limit;

/**
 * Adds to the tally the ways to give each cell a different piece, where `allowed[cell][piece]`: that matrix's permanent.
 * Pieces that are allowed in the same cells are counted as one class, so an empty 8×8 board takes 64 steps.
 */
export function* countAssignments(allowed: readonly (readonly boolean[])[], tally: Tally): Pausable<void> {
  const choices = (cell: readonly boolean[]): number => cell.filter(Boolean).length;
  const cells = allowed.toSorted((a, b) => choices(a) - choices(b));
  const classes = new Map<string, { piece: number; left: number }>();
  for (let piece = 0; piece < cells.length; piece++) {
    const key = cells.map((cell) => (cell[piece] ? "1" : "0")).join("");
    classes.set(key, { piece, left: (classes.get(key)?.left ?? 0) + 1 });
  }
  const stock = [...classes.values()];
  const remembered = new Map<string, bigint>();
  let steps = 0;

  /** The ways to fill the cells from `first` on. Each stands for `weight` boards. */
  function* fill(first: number, weight: bigint): Pausable<bigint> {
    const key = String.fromCharCode(...stock.map(({ left }) => left));
    let ways = first === cells.length ? 1n : remembered.get(key);
    if (ways !== undefined) {
      tally.count += ways * weight;
      return ways;
    }
    if (++steps % STEPS_PER_PAUSE === 0) yield;
    ways = 0n;
    for (const pieces of stock) {
      if (pieces.left === 0 || !cells[first][pieces.piece] || isFull(tally)) continue;
      const copies = BigInt(pieces.left--);
      ways += copies * (yield* fill(first + 1, weight * copies));
      pieces.left++;
    }
    if (remembered.size < MAX_REMEMBERED) remembered.set(key, ways);
    return ways;
  }
  yield* fill(0, 1n);
}
