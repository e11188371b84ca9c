import type { Literal } from "../sat/propagator.js";
import type { Search, Solver } from "../sat/solver.js";

/**
 * Of `assumptions` that cannot all hold, some that still cannot, and from which none can be dropped.
 * Each is tried in turn, and every failure names a smaller set to go on with.
 */
export function* minimalConflict(solver: Solver, assumptions: readonly Literal[]): Search<Literal[]> {
  let conflict = [...assumptions];
  for (const candidate of assumptions) {
    const others = conflict.filter((literal) => literal !== candidate);
    if (others.length === conflict.length || (yield* solver.solve(others))) continue;
    conflict = others.filter((literal) => solver.failedAssumptions.includes(literal));
  }
  return conflict;
}
