import type { AnyAnswer, CaseVerdict } from "@gridwright/io-core";
import { PROBLEMS } from "../problems.js";

interface FileJob {
  readonly name: string;
  readonly input: string;
}

/** An answer to every case, with those that are `known` as they are. */
export async function answers({
  name,
  input,
  known,
  seconds,
}: FileJob & { known: ReadonlyMap<number, AnyAnswer>; seconds?: number }): Promise<AnyAnswer[]> {
  const { problem } = await PROBLEMS[name]();
  const puzzles = problem.parse(input);
  const open = puzzles.filter((_, index) => !known.has(index));
  const found = (await problem.solveAll(open, { seconds })).values();
  return puzzles.map((_, index) => known.get(index) ?? (found.next().value as AnyAnswer));
}

export async function verdicts({
  name,
  input,
  output,
}: FileJob & { output: string }): Promise<CaseVerdict<AnyAnswer>[]> {
  const { problem } = await PROBLEMS[name]();
  return problem.checkCases(problem.parse(input), output);
}
