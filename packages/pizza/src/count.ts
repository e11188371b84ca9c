import { requireInteger } from "@gridwright/io-core";
import { compile } from "./pattern.js";
import type { Puzzle } from "./puzzle.js";
import { type Batch, type BatchOptions, batchOf, runAll, runAllAsync, type SearchOptions } from "./run.js";
import type { Search } from "./sat/solver.js";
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

function* countUpTo(puzzle: Puzzle, tally: Tally): Search<Count> {
  yield* countBoards(puzzle.size, compile(puzzle), tally);
  return isFull(tally)
    ? { status: "limit", count: tally.limit ?? 0n }
    : { status: "counted", count: tally.count };
}

function counting(puzzles: readonly Puzzle[], { limit }: CountOptions): Batch<Count> {
  if (limit !== undefined) requireInteger("the limit", limit, 1, Number.MAX_SAFE_INTEGER);
  return batchOf<Count>(puzzles, { status: "unknown", count: 0n }, (puzzle) => {
    const tally: Tally = { count: 0n, limit: limit === undefined ? undefined : BigInt(limit) };
    return {
      search: () => countUpTo(puzzle, tally),
      unfinished: () => ({ status: "unknown", count: tally.count }),
    };
  });
}

/** How many boards meet every clue. */
export function count(puzzle: Puzzle, options: CountOptions & SearchOptions = {}): Count {
  return runAll(counting([puzzle], options), options)[0];
}

/** Counts a batch, sharing the time as `solveAll` does. */
export async function countAll(
  puzzles: readonly Puzzle[],
  options: CountOptions & BatchOptions = {},
): Promise<Count[]> {
  return runAllAsync(counting(puzzles, options), options);
}
