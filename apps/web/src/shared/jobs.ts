import * as grinder from "@gridwright/grinder";
import * as pizza from "@gridwright/pizza";
import * as rotation from "@gridwright/rotation";
import type { Kind } from "../link.js";

/** A rotation answer as plain data, which can pass between threads. */
export interface PackedSolution {
  readonly packed: Uint32Array;
  readonly lowerBound: number;
  readonly shortest: boolean;
}

const pack = ({ moves, lowerBound, shortest }: rotation.Solution): PackedSolution => ({
  packed: moves.packed,
  lowerBound,
  shortest,
});

const SOLVERS = { grinder: grinder.solveText, pizza: pizza.solveText, rotation: rotation.solveText };

/** All that the worker can do. A job may `report` results before its last. */
export const JOBS = {
  output: ({ kind, text }: { kind: Kind; text: string }): string => SOLVERS[kind](text),
  solvePizza: (puzzle: pizza.Puzzle): pizza.Answer => pizza.solve(puzzle),
  hintPizza: ({ puzzle, board }: { puzzle: pizza.Puzzle; board: pizza.PartialBoard }): pizza.Hint =>
    pizza.hint(puzzle, board),
  makePizza: (options: pizza.GenerateOptions): pizza.Puzzle => pizza.generate(options)[0],
  solveRotation(
    { puzzle, seconds }: { puzzle: rotation.Puzzle; seconds: number },
    report: (best: PackedSolution) => void,
  ): PackedSolution | undefined {
    const answer = rotation.solve(puzzle, { seconds, onImprove: (best) => report(pack(best)) });
    return answer.status === "solved" ? pack(answer) : undefined;
  },
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export type Reply =
  | { readonly type: "report" | "result"; readonly value: unknown }
  | { readonly type: "error"; readonly message: string };
