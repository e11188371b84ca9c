// What a program can ask of a puzzle with no search.
import { play } from "./game.js";
import { gameBound } from "./game-bounds.js";
import type { Moves } from "./moves.js";
import type { Puzzle, Target } from "./puzzle.js";
import { requireLegal } from "./replay.js";
import { asPuzzle, toGame } from "./to-game.js";

/**
 * The puzzle after `moves`. Throws an `InputError` if one is off the board.
 *
 * @example applyMoves(puzzle, [{ row: 0, col: 0, clockwise: true }]).tiles
 */
export function applyMoves(puzzle: Puzzle, moves: Moves): Puzzle {
  const game = toGame(puzzle);
  return asPuzzle(puzzle, play(game, requireLegal(game, moves)));
}

/**
 * No solution has fewer moves than this. It takes no search, so an answer's own `lowerBound` may be higher.
 * Throws an `InputError` for a bad puzzle or target.
 *
 * @example lowerBound({ rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] }) // 2
 */
export function lowerBound(puzzle: Puzzle, { target }: { readonly target?: Target } = {}): number {
  return gameBound(toGame(puzzle, target));
}
