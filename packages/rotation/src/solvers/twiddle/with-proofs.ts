import { Incumbent } from "../common/index.js";
import { ProofRecord, Prover } from "../exact/index.js";
import type { Outcome, Solver } from "../solver.js";

/** Times are in microseconds. */
const PLAN = {
  /** With less time than this, and no proof asked for, the tables would take more from the search than they give. */
  leastTime: 4e6,
  /** Each round gives this long to shorter solutions, and as long to the proof. */
  firstRound: 15_000,
  growth: 3,
};

/** For a game with 2×2 blocks and no equal tiles. The solver takes turns with IDA*, which proves far more than it could. */
export function withProofs(solver: Solver): Solver {
  const solve: Solver["solve"] = (task, clock, random) => {
    if (!task.optimal && task.time < PLAN.leastTime) return solver.solve(task, clock, random);
    const end = clock.now() + task.time;
    const timeFor = (round: number): number => Math.max(0, Math.min(round, (end - clock.now()) / 2));
    const first = solver.solve({ ...task, optimal: false, time: timeFor(PLAN.firstRound) }, clock, random);
    if (!("moves" in first)) return first;
    const best = new Incumbent(task.game, first, task.onImprove);
    const prover = new Prover(best, clock, new ProofRecord(task.memory));
    for (let round = PLAN.firstRound; ; ) {
      const isLast = end - clock.now() < (1 + PLAN.growth) * round;
      prover.prove(isLast ? end : clock.now() + round, end);
      if (isLast || best.isShortest || clock.stopped()) return best.outcome;
      round *= PLAN.growth;
      const again = { ...task, optimal: false, time: timeFor(round), known: best.outcome };
      best.offer((solver.solve(again, clock, random) as Outcome).moves);
    }
  };
  return { ...solver, solve, sharesProofs: true };
}
