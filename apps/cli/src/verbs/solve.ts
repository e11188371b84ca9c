import { type AnyAnswer, counted, grouped, type Problem } from "@gridwright/io-core";
import type { Command, Option } from "commander";
import { parserOf, type Run, type Served } from "../extras.js";
import { readSource, within } from "../io/input.js";
import { elapsed } from "../io/long-run.js";
import { note } from "../io/messages.js";
import { print } from "../io/output.js";
import { addFileVerb, addOptions, caseOption, formatOption, pickCases, statsOption } from "../options.js";

/** The options of every verb that prints answers. */
export interface AnswerFlags {
  readonly format: string;
  readonly case?: number;
  readonly stats?: boolean;
}

export function answerOptions({ extras }: Served): Option[] {
  const formats = Object.keys(extras.solve?.formats ?? {});
  return [...(extras.search?.options() ?? []), formatOption(...formats), caseOption(), statsOption()];
}

export function addSolve(puzzle: Command, served: Served): void {
  const { description = "answer each case", examples = ["input.txt"], options } = served.extras.solve ?? {};
  addOptions(
    addFileVerb(puzzle, "solve", description, ...examples),
    answerOptions(served),
    options?.(),
  ).action((file: string | undefined, flags: AnswerFlags) => solve(served, file, flags));
}

async function solve(served: Served, file: string | undefined, flags: AnswerFlags): Promise<void> {
  const { problem, extras } = served;
  const asked = elapsed();
  const source = await readSource(file);
  const waited = elapsed() - asked;
  // From text to text a solver need keep no case, which on a large file takes longer than solving it.
  if (!extras.search && flags.format === "text" && flags.case === undefined && !flags.stats)
    return print(within(source, problem.solveText));
  const all = await complete(served, within(source, parserOf(served, flags)), flags);
  await printAnswers(served, all, flags, (puzzles, first) =>
    findAnswers(served, puzzles, flags, { all, first, waited }),
  );
}

export async function complete({ extras }: Served, puzzles: unknown[], flags: unknown): Promise<unknown[]> {
  return extras.complete?.(puzzles, flags) ?? puzzles;
}

export async function findAnswers(
  { problem, extras }: Served,
  puzzles: readonly unknown[],
  flags: unknown,
  run: Run,
): Promise<(AnyAnswer | undefined)[]> {
  return extras.search?.run(puzzles, flags, run) ?? puzzles.map((puzzle) => problem.solve(puzzle));
}

/** Gets the answers to the cases that the flags pick, and prints them as the flags say. */
export async function printAnswers<Puzzle, Answer extends AnyAnswer>(
  { problem, extras }: Served<Puzzle, Answer>,
  all: readonly Puzzle[],
  flags: AnswerFlags,
  find: (puzzles: readonly Puzzle[], first: number) => Promise<(Answer | undefined)[]>,
): Promise<void> {
  const { puzzles, first } = pickCases(all, flags.case);
  const single = extras.solve?.formats?.[flags.format];
  if (single && puzzles.length > 1)
    throw new Error(`${single.limit}, and the input has ${grouped(all.length)}: pick one with --case`);
  const answers = await find(puzzles, first);
  if (single) await print(answers[0] ? single.write(puzzles[0], answers[0]) : "");
  else await print(written(problem, answers, flags.format === "json", first + 1));
  if (extras.solve?.summarize) extras.solve.summarize(puzzles, answers, flags, first);
  else if (flags.stats) {
    const impossible = answers.filter((answer) => answer?.status === "impossible").length;
    note(`${casesAndTime(answers.length)}, ${grouped(impossible)} of them impossible`);
  }
}

/** A case that got no answer keeps its place. */
function* written<Answer extends AnyAnswer>(
  { format, formatJson }: Pick<Problem<unknown, Answer>, "format" | "formatJson">,
  answers: readonly (Answer | undefined)[],
  isJson: boolean,
  firstCase: number,
): Iterable<Uint8Array | string> {
  const write = (some: readonly Answer[], from: number): Iterable<Uint8Array> =>
    isJson ? formatJson(some, firstCase + from) : format(some);
  if (!answers.includes(undefined)) return yield* write(answers as Answer[], 0);
  for (const [index, answer] of answers.entries()) {
    if (answer) yield* write([answer], index);
    else yield isJson ? `{"case":${firstCase + index},"status":"unknown"}\n` : "UNKNOWN\n\n";
  }
}

export const casesAndTime = (count: number): string =>
  `${counted(count, "case")} in ${elapsed().toFixed(2)} s`;
