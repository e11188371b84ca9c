// Which solver takes which game. docs/rotation-internals.md has the same table.
import { type Game, isOneBlock, isPlain } from "../model/game.js";
import { obstacleOf } from "../model/solvability.js";
import { kernelFault } from "./engine/index.js";
import { oneBlockSolver, TINY_CELLS, tableSolver } from "./exact/index.js";
import { plainSolver } from "./plain/index.js";
import type { Solver } from "./solver.js";
import {
  asPlainSolver,
  asPlainThenGroupSolver,
  clockwiseOnly,
  groupSolver,
  helpersInvert,
  lightFirst,
  solvableOnly,
  withProofs,
} from "./twiddle/index.js";

/** With 2×2 blocks, the group search finds shorter solutions than the plain solver up to this many cells. */
const GROUP_CELLS = { distinctTiles: 36, equalTiles: 30 };
/** Up to this many cells, IDA* proves a shuffled game with facings. */
const PROVABLE_CELLS = 16;

const isTiny = (game: Game): boolean => game.homes.length <= TINY_CELLS;
const isTinyAndPlain = (game: Game): boolean => isTiny(game) && isPlain(game);
const hasLargerBlocks = (game: Game): boolean => game.block !== undefined;
const isProvableWithFacings = ({ homes, goal }: Game): boolean => !goal && homes.length <= PROVABLE_CELLS;
const isSmall = ({ homes, goal }: Game): boolean =>
  homes.length <= (goal ? GROUP_CELLS.equalTiles : GROUP_CELLS.distinctTiles);
const isAnyGame = (): boolean => true;

/** The table only knows that it has no way home, since the one-file entry has no room for the reasons. */
const explainedTableSolver: Solver = {
  ...tableSolver,
  solve(task, clock, random) {
    const result = tableSolver.solve(task, clock, random);
    return "moves" in result ? result : { ...result, reason: obstacleOf(task.game) };
  },
};

const forOtherModes = (solver: Solver): Solver => solvableOnly(helpersInvert(solver));

interface Row {
  readonly takes: (game: Game) => boolean;
  readonly solver: Solver;
  /** Any other solver turns both ways, and `clockwiseOnly` makes its solution clockwise. */
  readonly knowsClockwise?: boolean;
}

/** The first row that takes a game has its solver. */
const ROWS: readonly Row[] = [
  { takes: isTinyAndPlain, solver: explainedTableSolver, knowsClockwise: true },
  { takes: isPlain, solver: plainSolver },
  { takes: isOneBlock, solver: forOtherModes(oneBlockSolver), knowsClockwise: true },
  { takes: isTiny, solver: forOtherModes(groupSolver) },
  { takes: hasLargerBlocks, solver: forOtherModes(lightFirst(groupSolver)) },
  { takes: isProvableWithFacings, solver: withProofs(forOtherModes(lightFirst(asPlainThenGroupSolver))) },
  { takes: isSmall, solver: forOtherModes(lightFirst(asPlainThenGroupSolver)) },
  { takes: isAnyGame, solver: forOtherModes(lightFirst(asPlainSolver)) },
];

/** Made once, since the schedule tells solvers apart by their identity. */
const CLOCKWISE_ROWS: readonly Row[] = ROWS.map((row) =>
  row.knowsClockwise ? row : { ...row, solver: clockwiseOnly(row.solver) },
);

export function chooseSolver(game: Game): Solver {
  const rows = game.clockwise ? CLOCKWISE_ROWS : ROWS;
  return (rows.find(({ takes }) => takes(game)) as Row).solver;
}

/** What stops WebAssembly is a limit on address space, and a second thread that meets it ends the whole process. */
export const canUseManyThreads = (): boolean => kernelFault() === undefined;
