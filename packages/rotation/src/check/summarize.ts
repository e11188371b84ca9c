import { counted, grouped, InputError } from "@gridwright/io-core";
import { travelBound } from "../model/game-bounds.js";
import type { Puzzle, Targets } from "../model/puzzle.js";
import { toGames } from "../model/to-game.js";

/** How short a batch's solutions are. With 2×2 blocks the bound is half the larger of the tiles' summed column and row distances. */
export interface Summary {
  readonly moves: number;
  readonly bound: number;
  /** The geometric mean of (moves + 1) / (bound + 1). */
  readonly movesOverBound: number;
  /** What a problem package gives: the mean of 100 × (bound + 1) / (moves + 1). A board that is left out gets 0. */
  readonly points: number;
  /** The contest's score, and what it would be if every board met its bound. Both need the scramble lengths. */
  readonly score?: number;
  readonly ceiling?: number;
}

/**
 * Sums up solutions of these `lengths`. A board whose length is undefined is left out. Throws an `InputError` for a
 * bad puzzle.
 *
 * @example summarize([puzzle], [answer.moves.length])
 */
export function summarize(
  puzzles: readonly Puzzle[],
  lengths: readonly (number | undefined)[],
  scrambles?: readonly number[],
  { target }: { readonly target?: Targets } = {},
): Summary {
  const boards = toGames(puzzles, target);
  if (lengths.length > boards.length) throw new InputError("expected no more lengths than boards");
  let moves = 0;
  let bound = 0;
  let logSum = 0;
  let solved = 0;
  let points = 0;
  let score = 0;
  let ceiling = 0;
  for (const [index, length] of lengths.entries()) {
    if (length === undefined) continue;
    const least = travelBound(boards[index]);
    moves += length;
    bound += least;
    logSum += Math.log((length + 1) / (least + 1));
    solved++;
    points += (100 * (least + 1)) / (length + 1);
    score += (scrambles?.[index] ?? 0) / (length + 1);
    ceiling += (scrambles?.[index] ?? 0) / (least + 1);
  }
  return {
    moves,
    bound,
    movesOverBound: Math.exp(logSum / (solved || 1)),
    points: points / (boards.length || 1),
    ...(scrambles && { score, ceiling }),
  };
}

export function describeSummary({ moves, bound, movesOverBound, score, ceiling }: Summary): string {
  const lengths = `${counted(moves, "move")}, bound ${grouped(bound)}, moves/bound ${movesOverBound.toFixed(3)} (the geometric mean, with 1 added to both)`;
  if (score === undefined) return lengths;
  return `${lengths}, contest score ${score.toFixed(3)}${ceiling ? ` (${(score / ceiling).toFixed(3)} of the ceiling)` : ""}`;
}
