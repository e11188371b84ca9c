import type { Solver } from "../solver.js";
import { solveAsPlain } from "./as-plain.js";
import { groupSolver } from "./group/group-solver.js";

/** The share of the time that goes into the start. */
const START_SHARE = 0.1;
/** The most microseconds that do. */
const MAX_START_TIME = 100_000;

/** For small games with 2×2 blocks. The plain solver gives the group search a solution to beat. */
export const asPlainThenGroupSolver: Solver = {
  ...groupSolver,
  solve(task, clock, random) {
    const end = clock.now() + task.time;
    const time = Math.min(START_SHARE * task.time, MAX_START_TIME);
    const known = solveAsPlain({ ...task, time }, clock, random);
    return groupSolver.solve({ ...task, time: end - clock.now(), known }, clock, random);
  },
};
