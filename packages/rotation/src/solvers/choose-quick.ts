// Which solver takes which board in the one-file entry. It has plain boards only, and no room for the other solvers.
import { TINY_CELLS, tableSolver } from "./exact/index.js";
import { singleAttemptSolver } from "./plain/index.js";
import type { ChooseSolver } from "./solver.js";

export const chooseQuickSolver: ChooseSolver = ({ homes }) =>
  homes.length <= TINY_CELLS ? tableSolver : singleAttemptSolver;
