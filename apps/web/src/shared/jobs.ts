import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { AnyAnswer, CaseVerdict, Verdict } from "@gridwright/io-core";
import { PROBLEMS } from "../problems.js";

interface FileJob {
  readonly name: string;
  readonly input: string;
}

/** The answers to these cases of the input, by their indexes. */
export async function solve({
  name,
  input,
  cases,
  seconds,
}: FileJob & { cases: readonly number[]; seconds?: number }): Promise<AnyAnswer[]> {
  const { problem } = await PROBLEMS[name]();
  const puzzles = problem.parse(input);
  return problem.solveAll(
    cases.map((index) => puzzles[index]),
    { seconds },
  );
}

/** What the command's `check` says of an output: as a whole, and with `--format json`. */
export interface Judgement {
  readonly whole: Verdict;
  readonly cases: readonly CaseVerdict<AnyAnswer>[];
}

export async function judge({
  name,
  input,
  output,
}: FileJob & { output: string | Blob }): Promise<Judgement> {
  const { problem } = await PROBLEMS[name]();
  const text = typeof output === "string" ? output : legacyHookDecode(await output.arrayBuffer(), "utf-8");
  return { whole: problem.checkText(input, text), cases: problem.checkCases(problem.parse(input), text) };
}
