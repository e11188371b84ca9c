import { InputError } from "@gridwright/io-core";
import { stepsOfMethod } from "./method/steps.js";
import type { Explanation } from "./model/explanation.js";
import type { Game } from "./model/game.js";
import type { Puzzle } from "./model/puzzle.js";
import { obstacleOf } from "./model/solvability.js";
import { toGame } from "./model/to-game.js";

/**
 * Sorts a board by a method that a person can learn: row by row, then the last two rows column by column, then the last block.
 * From the board after any of its steps, it goes on with the same moves. Throws an `InputError` for a bad puzzle, and for
 * Twiddle's other modes.
 *
 * @example explain({ rows: 2, cols: 2, tiles: [3, 1, 4, 2] }).steps[0].placed // [1, 2, 3, 4]
 */
export function explain(puzzle: Puzzle): Explanation {
  const game = requireExplainable(puzzle);
  const reason = obstacleOf(game);
  return reason ? { status: "impossible", reason } : { status: "solved", steps: stepsOfMethod(game) };
}

/** Throws an `InputError` that names what the method does not know. */
export function requireExplainable(puzzle: Puzzle, caseNumber?: number): Game {
  const game = toGame(puzzle);
  const modes = [
    game.block && `${game.block}×${game.block} blocks`,
    game.facings && "tiles that must end upright",
    game.goal && "equal tiles",
    game.clockwise && "clockwise turns only",
  ].filter(Boolean);
  if (modes.length === 0) return game;
  throw new InputError(
    `the method is for the plain game, and this one has ${modes.join(" and ")}: solve gives its moves`,
    { caseNumber },
  );
}
