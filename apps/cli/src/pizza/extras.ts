import { counted, grouped } from "@gridwright/io-core";
import * as pizza from "@gridwright/pizza";
import { type Command, Option } from "commander";
import { EXIT, reportUnanswered } from "../exit.js";
import { readWith } from "../io/input.js";
import { elapsed, longRun } from "../io/long-run.js";
import { note, print, terminalStyle } from "../io/output.js";
import {
  addFileVerb,
  caseIndex,
  caseOption,
  formatOption,
  seconds,
  statsOption,
  wholeNumber,
} from "../options.js";
import { addBundle } from "../verbs/bundle.js";
import { addCheck } from "../verbs/check.js";
import { addGenerate, type GenerateFlags } from "../verbs/generate.js";
import { addShow, casesToShow, printPictures, type ShowFlags } from "../verbs/show.js";
import { addValidate } from "../verbs/validate.js";

/** Seconds kept back from `--time`, for the last step of a search and for the output. */
const WIND_DOWN = 0.05;

interface SearchFlags {
  readonly time: number;
  readonly format?: string;
  readonly stats?: boolean;
}

const timeOption = (description = "give up on what is left after this long"): Option =>
  new Option("--time <seconds>", description).argParser(seconds).default(60);

export function addVerbs(command: Command): void {
  const addSearch = (name: string, description: string, example: string): Command =>
    addFileVerb(command, name, description, example)
      .addOption(timeOption())
      .addOption(formatOption())
      .addOption(statsOption());
  addSearch("solve", "find the smallest board of each case", "clues.txt").action(solve);
  addSearch("count", "count the boards of each case", "clues.txt --limit 2")
    .option("--limit <n>", "stop counting at this many", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .action(count);
  addSearch("explain", "give the steps to the solution, or the clues that conflict", "clues.txt --case 1")
    .addOption(caseOption())
    .action(explain);
  addCheck(
    command,
    ({ time }: SearchFlags) =>
      (input, output) =>
        pizza.checkText(input, output, { seconds: time, shouldStop: () => elapsed() > time }),
  ).addOption(timeOption("fail if the true answers take longer than this to find"));
  addValidate(command, pizza.validate);
  addGenerate(command, "20, or 1 with --unique", "--seed 7", "--unique --size 4 --difficulty hard")
    .addOption(
      new Option("--kind <kind>", "the kind of case (default: every third is impossible)").choices([
        "satisfiable",
        "impossible",
      ]),
    )
    .option("--unique", "exactly one solution, and no spare clue")
    .addOption(
      new Option("--difficulty <level>", "the reasoning that it takes; implies --unique").choices([
        "easy",
        "medium",
        "hard",
      ]),
    )
    .action(generate);
  addShow(command, "clues.txt", "clues.txt --no-solution --svg > sheet.svg")
    .addOption(timeOption())
    .action(show);
  addBundle(command);
}

/** Runs a batch within the command's time, with progress and Ctrl-C. */
async function search<T>(
  puzzles: readonly pizza.Puzzle[],
  flags: SearchFlags,
  run: (puzzles: readonly pizza.Puzzle[], options: pizza.BatchOptions) => Promise<T[]>,
): Promise<T[]> {
  let finished = 0;
  const onProgress = (count: number): void => {
    finished = count;
  };
  const results = await longRun(
    () => `${grouped(finished)} of ${counted(puzzles.length, "case")} done`,
    (signal) =>
      run(puzzles, {
        seconds: Math.max(0, flags.time - elapsed() - Math.min(WIND_DOWN, flags.time / 10)),
        signal,
        onProgress,
      }),
  );
  if (flags.stats) note(`${counted(puzzles.length, "case")} in ${elapsed().toFixed(2)} s`);
  return results;
}

const whyUnknown = (): string =>
  process.exitCode === EXIT.interrupted ? "interrupted" : "the time ran out; --time gives more";

function reportUnknown(results: readonly { status: string }[], firstIndex = 0): void {
  reportUnanswered(
    results.map(({ status }) => status === "unknown" && whyUnknown()),
    firstIndex,
  );
}

async function solve(file: string | undefined, flags: SearchFlags): Promise<void> {
  const answers = await search(await readWith(file, pizza.parse), flags, pizza.solveAll);
  reportUnknown(answers);
  await print((flags.format === "json" ? pizza.formatJson : pizza.format)(answers));
}

async function count(file: string | undefined, flags: SearchFlags & pizza.CountOptions): Promise<void> {
  const { limit } = flags;
  const counts = await search(await readWith(file, pizza.parse), flags, (puzzles, options) =>
    pizza.countAll(puzzles, { ...options, limit }),
  );
  reportUnanswered(
    counts.map(
      (result) => result.status === "unknown" && `at least ${result.count} boards so far: ${whyUnknown()}`,
    ),
  );
  const lines = counts.map((result, index) => {
    // JSON has no limit on a number's digits, though JSON.stringify refuses a bigint.
    if (flags.format === "json")
      return `{"case":${index + 1},"status":"${result.status}","count":${result.count}}\n`;
    return `${result.status === "unknown" ? "UNKNOWN" : result.count}\n`;
  });
  await print(lines.join(""));
}

async function explain(file: string | undefined, flags: SearchFlags & { case?: number }): Promise<void> {
  const all = await readWith(file, pizza.parse);
  const first = flags.case === undefined ? 0 : caseIndex(flags.case, all.length);
  const puzzles = flags.case === undefined ? all : [all[first]];
  const explanations = await search(puzzles, flags, pizza.explainAll);
  reportUnknown(explanations, first);
  await print(
    explanations.map((explanation, index) => {
      if (flags.format === "json") return `${JSON.stringify({ case: first + index + 1, ...explanation })}\n`;
      return `${index > 0 ? "\n" : ""}Case ${first + index + 1}\n${pizza.formatExplanation(puzzles[index], explanation)}`;
    }),
  );
}

function generate({ size, ...flags }: GenerateFlags & Omit<pizza.GenerateOptions, "size">): Promise<void> {
  if (size && size[0] !== size[1])
    throw new Error("a pizza board is square: give one side, such as --size 4");
  return print(pizza.formatInput(pizza.generate({ ...flags, size: size?.[0] })));
}

async function show(file: string | undefined, flags: ShowFlags & SearchFlags): Promise<void> {
  const all = await readWith(file, pizza.parse);
  const indexes = casesToShow(all.length, flags);
  const puzzles = indexes.map((index) => all[index]);
  const answers = flags.solution ? await search(puzzles, flags, pizza.solveAll) : [];
  const pictures = puzzles.map((puzzle, index) =>
    flags.svg
      ? pizza.renderSvg(puzzle, answers[index])
      : pizza.renderText(puzzle, answers[index], terminalStyle()),
  );
  reportUnknown(answers, indexes[0]);
  await printPictures(pictures);
}
