// Games with 2×2 blocks, as the contest's solver can take them.
import type { Board } from "../../model/board.js";
import { cancelMoves } from "../../model/cancel-moves.js";
import { cellsByKind, type Game, play } from "../../model/game.js";
import { colourOf, phaseOf } from "../../model/solvability.js";
import { turnUpright } from "./flips.js";

/** Gives each of several equal tiles a home of its own, keeping them in order along the way that their homes lie. */
export function withOwnHomes(game: Game): Board {
  const { rows, cols } = game;
  const homes = game.homes.slice();
  for (const { from, to } of game.goal ? cellsByKind(game).values() : []) {
    const spansColumns =
      new Set(to.map((cell) => cell % cols)).size >= new Set(to.map((cell) => Math.floor(cell / cols))).size;
    const byColumn = (a: number, b: number): number => (spansColumns ? (a % cols) - (b % cols) : 0);
    // An orientable tile can only come upright on one of the two colours.
    for (const phase of [0, 1]) {
      const ends = to.filter((cell) => (game.facings ? colourOf(game, cell) : 0) === phase).sort(byColumn);
      const starts = from.filter((cell) => (game.facings ? phaseOf(game, cell) : 0) === phase).sort(byColumn);
      evenOut(starts, ends, cols);
      for (const [index, cell] of starts.entries()) homes[cell] = ends[index];
    }
  }
  return { rows, cols, homes };
}

/**
 * Exchanges neighbours in `starts` where that makes their two ways more alike. One move takes two tiles a step each, and
 * their order alone would as often send one of them both steps, which takes many moves to mend.
 */
function evenOut(starts: number[], ends: readonly number[], cols: number): void {
  const cost = (from: number, to: number): number =>
    (Math.abs((from % cols) - (to % cols)) + Math.abs(Math.floor(from / cols) - Math.floor(to / cols))) ** 2;
  for (let index = 1; index < starts.length; index++) {
    const [one, other] = [starts[index - 1], starts[index]];
    const [first, second] = [ends[index - 1], ends[index]];
    if (cost(one, second) + cost(other, first) < cost(one, first) + cost(other, second))
      starts.splice(index - 1, 2, other, one);
  }
}

/** Makes a solution of moves that bring every tile home. */
export function withFlips(game: Game, moves: Uint32Array): Uint32Array {
  return game.facings ? cancelMoves(game, moves, turnUpright(play(game, moves))) : moves;
}
