import { requireInteger } from "@gridwright/io-core";
import { compile } from "./model/compile.js";
import type { Puzzle } from "./model/puzzle.js";
import type { Pausable } from "./solvers/pausable.js";
import {
  type BatchOptions,
  batchOf,
  type PendingCases,
  runAll,
  runAllAsync,
  type SearchOptions,
} from "./solvers/schedule.js";
import { countBoards } from "./solvers/search/enumerate.js";
import { isFull, type Tally } from "./solvers/search/permanent.js";

/** `counted` is exact. With `limit`, or `unknown` after a search was stopped, there are at least `count` boards. */
export interface Count {
  readonly status: "counted" | "limit" | "unknown";
  readonly count: bigint;
}

/** Where to stop counting. */
export interface CountOptions {
  readonly limit?: number;
}

function* countUpTo(puzzle: Puzzle, tally: Tally): Pausable<Count> {
  yield* countBoards(puzzle.size, compile(puzzle), tally);
  return isFull(tally)
    ? { status: "limit", count: tally.limit ?? 0n }
    : { status: "counted", count: tally.count };
}

function counting(puzzles: readonly Puzzle[], { limit }: CountOptions): PendingCases<Count> {
  if (limit !== undefined) requireInteger("the limit", limit, 1, Number.MAX_SAFE_INTEGER);
  return batchOf<Count>(puzzles, { status: "unknown", count: 0n }, (puzzle) => {
    const tally: Tally = { count: 0n, limit: limit === undefined ? undefined : BigInt(limit) };
    return {
      search: () => countUpTo(puzzle, tally),
      unfinished: () => ({ status: "unknown", count: tally.count }),
    };
  });
}

/**
 * How many boards meet every clue. Throws an `InputError` for a bad puzzle or option.
 *
 * @example count({ size: 2, clues: [] }, { limit: 10 }).status // "limit"
 */
export function count(puzzle: Puzzle, options: CountOptions & SearchOptions = {}): Count {
  return runAll(counting([puzzle], options), options)[0];
}

/**
 * Counts a batch, sharing the time as `solveAll` does. Rejects with an `InputError` for a bad puzzle or option.
 *
 * @example await countAll(parse(text), { limit: 1000, seconds: 5 })
 */
export async function countAll(
  puzzles: readonly Puzzle[],
  options: CountOptions & BatchOptions = {},
): Promise<Count[]> {
  return runAllAsync(counting(puzzles, options), options);
}
