import { complete, Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { CdclSolver } from "./cdcl-solver.js";

function solverOf(variables, clauses) {
  const solver = new CdclSolver(variables);
  while (solver.variables < variables) solver.newVariable();
  for (const clause of clauses) solver.addClause(clause);
  return solver;
}

it("agrees with trying every assignment, under assumptions too", () => {
  const random = new Random(1);
  const literals = (count) =>
    random
      .permutation(10)
      .slice(0, count)
      .map((variable) => 2 * variable + random.between(0, 1));
  const isSatisfiable = (clauses) =>
    [...new Array(1024).keys()].some((bits) =>
      clauses.every((clause) => clause.some((literal) => ((bits >> (literal >> 1)) & 1) === (literal & 1))),
    );
  for (let round = 0; round < 200; round++) {
    const clauses = Array.from({ length: 32 }, () => literals(random.between(2, 4)));
    const solver = solverOf(10, clauses);
    for (const assumptions of [literals(3), literals(2), []]) {
      const units = (list) => [...clauses, ...list.map((literal) => [literal])];
      const found = complete(solver.solve(assumptions));
      expect(found).toBe(isSatisfiable(units(assumptions)));
      if (found)
        expect(units(assumptions).every((clause) => clause.some((literal) => solver.isTrue(literal)))).toBe(
          true,
        );
      else expect(isSatisfiable(units(solver.failedAssumptions))).toBe(false);
    }
  }
});

it("stays right through restarts and forgotten clauses", () => {
  const holes = [...new Array(8).keys()];
  const pigeons = [...holes, 8];
  const sits = (pigeon, hole) => 2 * (pigeon * 8 + hole);
  const apart = holes.flatMap((hole) =>
    pigeons.flatMap((a) => pigeons.slice(0, a).map((b) => [sits(a, hole) ^ 1, sits(b, hole) ^ 1])),
  );
  const seated = pigeons.map((pigeon) => holes.map((hole) => sits(pigeon, hole)));
  const spare = 2 * 72;
  const solver = solverOf(73, [...apart, ...seated.with(0, [...seated[0], spare])]);
  expect(complete(solver.solve([spare ^ 1]))).toBe(false);
  expect(solver.conflicts).toBeGreaterThan(3000);
  expect(complete(solver.solve())).toBe(true);
});

it("decides hard random formulas in few conflicts", () => {
  const random = new Random(2);
  const clause = () =>
    random
      .permutation(150)
      .slice(0, 3)
      .map((variable) => 2 * variable + random.between(0, 1));
  let conflicts = 0;
  for (let round = 0; round < 10; round++) {
    const solver = solverOf(150, Array.from({ length: 640 }, clause));
    complete(solver.solve());
    conflicts += solver.conflicts;
  }
  expect(conflicts).toBeLessThan(21_000);
});
