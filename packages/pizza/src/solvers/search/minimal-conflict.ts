import type { Pausable } from "../pausable.js";
import type { CdclSolver } from "../sat/cdcl-solver.js";
import type { Literal } from "../sat/propagator.js";

/**
 * A minimal unsatisfiable subset of `assumptions`: some that cannot all hold, and from which none can be dropped.
 * Each is tried in turn, and every failure names a smaller set to go on with.
 */
export function* minimalConflict(solver: CdclSolver, assumptions: readonly Literal[]): Pausable<Literal[]> {
  let conflict = [...assumptions];
  for (const candidate of assumptions) {
    const others = conflict.filter((literal) => literal !== candidate);
    if (others.length === conflict.length || (yield* solver.solve(others))) continue;
    conflict = others.filter((literal) => solver.failedAssumptions.includes(literal));
  }
  return conflict;
}
