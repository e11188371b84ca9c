// What the solvers of all the other modes have added to them.
import { inverse } from "../../model/board.js";
import { undone } from "../../model/moves.js";
import { obstacleOf } from "../../model/solvability.js";
import type { Outcome, Solver } from "../solver.js";

/** Gives `solver` only the boards that can be solved. A known solution counts for more than the theory. */
export function solvableOnly(solver: Solver): Solver {
  return {
    ...solver,
    solve(task, clock, random) {
      const reason = task.known ? undefined : obstacleOf(task.game);
      return reason ? { status: "impossible", reason } : solver.solve(task, clock, random);
    },
  };
}

const backwards = (outcome: Outcome): Outcome => ({ ...outcome, moves: undone(outcome.moves) });

/** Every other helping thread solves the inverse board, which is another way into the same puzzle. */
export function helpersInvert(solver: Solver): Solver {
  return {
    ...solver,
    solve(task, clock, random) {
      const { game, known, helper = 0 } = task;
      // A board with equal tiles has no one inverse.
      if (helper % 2 === 0 || game.goal) return solver.solve(task, clock, random);
      const { homes } = inverse(game);
      const facings = game.facings?.map((_, cell, all) => -all[homes[cell]] & 3);
      const inverted = {
        ...task,
        game: { ...game, homes, facings },
        known: known && backwards(known),
        onImprove: (best: Outcome): void => task.onImprove?.(backwards(best)),
      };
      return backwards(solver.solve(inverted, clock, random) as Outcome);
    },
  };
}
