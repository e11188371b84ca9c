import { requireInteger } from "@gridwright/io-core";
import { compile } from "./pattern.js";
import type { Puzzle } from "./puzzle.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, type Task } from "./run.js";
import { countBoards } from "./search/enumerate.js";
import { isFull, type Tally } from "./search/permanent.js";

/** `counted` is exact. With `limit`, or `unknown` after a search was stopped, there are at least `count` boards. */
export interface Count {
  readonly status: "counted" | "limit" | "unknown";
  readonly count: bigint;
}

/** Where to stop counting. */
export interface CountOptions {
  readonly limit?: number;
}

function counting(puzzle: Puzzle, { limit }: CountOptions): Task<Count> {
  const patterns = compile(puzzle);
  if (limit !== undefined) requireInteger("the limit", limit, 1, Number.MAX_SAFE_INTEGER);
  const tally: Tally = { count: 0n, limit: limit === undefined ? undefined : BigInt(limit) };
  return {
    *search() {
      tally.count = 0n;
      yield* countBoards(puzzle.size, patterns, tally);
      return isFull(tally)
        ? { status: "limit", count: tally.limit ?? 0n }
        : { status: "counted", count: tally.count };
    },
    // A later try has more time than the one before it, and so gets further.
    unfinished: () => ({ status: "unknown", count: tally.count }),
  };
}

/** How many boards meet every clue. */
export function count(puzzle: Puzzle, options: CountOptions & SearchOptions = {}): Count {
  return runAll([counting(puzzle, options)], options)[0];
}

/** Counts a batch, sharing the time as `solveAll` does. */
export async function countAll(
  puzzles: readonly Puzzle[],
  options: CountOptions & BatchOptions = {},
): Promise<Count[]> {
  return runAllAsync(
    puzzles.map((puzzle) => counting(puzzle, options)),
    options,
  );
}
