// What the model asks of every puzzle's worker. Each puzzle's `worker-calls.ts` has these, and calls of its own.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { AnyAnswer, CaseVerdict, Problem, Verdict } from "@gridwright/io-core";

export interface Deal<Puzzle, Answer, Level = never> {
  readonly puzzle: Puzzle;
  readonly best?: Answer;
  /** If it falls short of what was asked for: the level that it has, and why. */
  readonly instead?: { readonly level: Level; readonly note: string };
}

/** What the command's `check` says of an output: as a whole, and with `--format json`. */
export interface Judgement {
  readonly whole: Verdict;
  readonly cases: readonly CaseVerdict<AnyAnswer>[];
}

export interface FileCalls<Answer> {
  /** The answers to some cases of the input, which are given by their indexes. */
  solve(request: { input: string; cases: readonly number[]; seconds?: number }): Promise<Answer[]>;
  judge(input: string, output: string | Blob): Promise<Judgement>;
}

export interface CommonCalls<Puzzle = unknown, Answer = AnyAnswer, Level = unknown>
  extends FileCalls<Answer> {
  deal(level: Level, seed: number): Deal<Puzzle, Answer, Level>;
}

export const textOfOutput = async (output: string | Blob): Promise<string> =>
  typeof output === "string" ? output : legacyHookDecode(await output.arrayBuffer(), "utf-8");

export function fileCalls<Puzzle, Answer extends AnyAnswer>(
  problem: Problem<Puzzle, Answer>,
): FileCalls<Answer> {
  return {
    solve({ input, cases, seconds }) {
      const all = problem.parse(input);
      const puzzles = cases.map((index) => all[index]);
      return problem.solveAll(puzzles, { seconds });
    },
    async judge(input, output) {
      const text = await textOfOutput(output);
      return { whole: problem.checkText(input, text), cases: problem.checkCases(problem.parse(input), text) };
    },
  };
}
