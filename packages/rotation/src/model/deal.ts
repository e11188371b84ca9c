// Random boards in Twiddle's other modes.
import type { Random } from "@gridwright/io-core";
import { sortedBoard } from "./board.js";
import { type Game, play } from "./game.js";
import { packMove } from "./moves.js";
import type { Puzzle } from "./puzzle.js";
import { colourOf, isSolvable } from "./solvability.js";
import { asPuzzle } from "./to-game.js";

/** A type of game, as Twiddle's Custom box has it. */
export interface Mode {
  readonly rows: number;
  readonly cols: number;
  readonly block: number;
  readonly rowsOnly: boolean;
  readonly orientable: boolean;
  /** Not Twiddle's own. A scramble then turns the other way, so that its undoing is a solution. */
  readonly clockwise?: boolean;
  /** The moves that deal a board. 0 stands for a full shuffle. */
  readonly shuffleMoves?: number;
}

/** Many times what mixes a 10×10 board. */
export const MIXING_MOVES = 10_000;
const MOVES_AT_ONCE = 1 << 16;

export function startOf({ rows, cols, block, rowsOnly, orientable }: Mode): Game {
  const cells = sortedBoard(rows, cols).homes;
  const homes = rowsOnly ? cells.map((cell) => cell - (cell % cols)) : cells;
  return {
    rows,
    cols,
    homes,
    ...(rowsOnly && { goal: homes }),
    ...(block > 2 && { block }),
    ...(orientable && { facings: new Uint8Array(rows * cols) }),
  };
}

/** The puzzle for a game that began as `startOf(mode)`. */
export function puzzleIn(mode: Mode, game: Game): Puzzle {
  const { cols, rowsOnly } = mode;
  // Each row's tiles share the home at its start, and are numbered by the row.
  const homes = rowsOnly ? game.homes.map((home) => home / cols) : game.homes;
  return asPuzzle({ ...mode, repeats: rowsOnly }, { ...game, homes });
}

export function scrambledGame(mode: Mode, length: number, random: Random): Puzzle {
  const { rows, cols, block } = mode;
  const randomMove = (): number => {
    const row = random.between(0, rows - block);
    const col = random.between(0, cols - block);
    const direction = random.bits() & 1;
    // What clockwise turns are to undo must be anticlockwise.
    return packMove(row, col, mode.clockwise ? 0 : direction);
  };
  let game = startOf(mode);
  for (let left = length; left > 0; left -= MOVES_AT_ONCE)
    game = play(game, new Uint32Array(Math.min(left, MOVES_AT_ONCE)).map(randomMove));
  return puzzleIn(mode, game);
}

export function shuffledGame(mode: Mode, random: Random): Puzzle {
  // With larger blocks few random boards can be solved. The odd move reaches both parities.
  if (mode.block > 2) return scrambledGame(mode, MIXING_MOVES + random.between(0, 1), random);
  const start = startOf(mode);
  for (;;) {
    const from = random.permutation(start.homes.length);
    const homes = start.homes.map((_, cell) => start.homes[from[cell]]);
    const facings = start.facings?.map(
      (_, cell) => (colourOf(start, cell) ^ colourOf(start, from[cell])) + 2 * random.between(0, 1),
    );
    if (isSolvable({ ...start, homes, facings })) return puzzleIn(mode, { ...start, homes, facings });
  }
}
