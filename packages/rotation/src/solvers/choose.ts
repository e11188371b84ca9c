// Which solver takes which game.
import { inverse } from "../model/board.js";
import { type Game, isOneBlock, isPlain } from "../model/game.js";
import { undone } from "../model/moves.js";
import { obstacleOf } from "../model/solvability.js";
import { oneWay } from "./clockwise.js";
import { oneBlockSolver, tableSolver } from "./exact/solvers.js";
import { TINY_CELLS } from "./exact/tiny-table.js";
import { anytimeSolver } from "./grid/improve/anytime-search.js";
import { otherModesSolver, solveAsPlain } from "./grid/other-modes.js";
import { groupSolver } from "./group/group-solver.js";
import { lightFirst } from "./light/light-first.js";
import type { Outcome, Solver } from "./solver.js";

/** With 2×2 blocks, the group solver finds shorter solutions than the grid solver up to this many cells. */
const GROUP_CELLS = { distinct: 36, repeated: 30 };
/** There the grid solver only gives it a start, with this share of the time and at most this many microseconds. */
const [START_SHARE, MAX_START_TIME] = [0.1, 100_000];

const gridThenGroup: Solver = {
  ...groupSolver,
  solve(task, clock, random) {
    const end = clock.now() + task.time;
    const known = solveAsPlain(
      { ...task, time: Math.min(START_SHARE * task.time, MAX_START_TIME) },
      clock,
      random,
    );
    return groupSolver.solve({ ...task, time: end - clock.now(), known }, clock, random);
  },
};

/**
 * Adds what all of Twiddle's other modes need. A board that cannot be solved is told apart first, unless a solution is
 * known. And every other helping thread solves the inverse board, which is another way into the same puzzle.
 */
function forTwiddle(solver: Solver): Solver {
  const backwards = (outcome: Outcome): Outcome => ({ ...outcome, moves: undone(outcome.moves) });
  const solve: Solver["solve"] = (task, clock, random) => {
    const { game, known, helper = 0 } = task;
    const reason = known ? undefined : obstacleOf(game);
    if (reason) return { status: "impossible", reason };
    if (helper % 2 === 0 || game.goal) return solver.solve(task, clock, random);
    const { homes } = inverse(game);
    const facings = game.facings?.map((_, cell, all) => -all[homes[cell]] & 3);
    const onImprove = (best: Outcome): void => task.onImprove?.(backwards(best));
    const inverted = {
      ...task,
      game: { ...game, homes, facings },
      known: known && backwards(known),
      onImprove,
    };
    return backwards(solver.solve(inverted, clock, random) as Outcome);
  };
  return { ...solver, solve };
}

/** The table only knows that it has no way home. The contest's small entry has no room for the reasons. */
const table: Solver = {
  ...tableSolver,
  solve(task, clock, random) {
    const result = tableSolver.solve(task, clock, random);
    return "moves" in result ? result : { ...result, reason: obstacleOf(task.game) };
  },
};

const oneBlock = forTwiddle(oneBlockSolver);
const tiny = forTwiddle(groupSolver);
const [group, mixed, grid] = [groupSolver, gridThenGroup, otherModesSolver].map(lightFirst).map(forTwiddle);
const clockwiseOf = new Map(
  [anytimeSolver, tiny, group, mixed, grid].map((solver) => [solver, oneWay(solver)]),
);

function chooseTwoWay(game: Game): Solver {
  const cells = game.homes.length;
  if (isPlain(game)) return cells <= TINY_CELLS ? table : anytimeSolver;
  if (isOneBlock(game)) return oneBlock;
  if (cells <= TINY_CELLS) return tiny;
  if (game.block) return group;
  return cells <= (game.goal ? GROUP_CELLS.repeated : GROUP_CELLS.distinct) ? mixed : grid;
}

export function chooseSolver(game: Game): Solver {
  const solver = chooseTwoWay(game);
  // The table and the solver of one block know of clockwise games themselves.
  return (game.clockwise && clockwiseOf.get(solver)) || solver;
}
