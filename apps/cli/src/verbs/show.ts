import { type AnyAnswer, type CaseVerdict, grouped, InputError, type Verdict } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import { parserOf, type Served } from "../extras.js";
import { readWith, requireOneStandardInput, STANDARD_INPUT } from "../io/input.js";
import { elapsed } from "../io/long-run.js";
import { note } from "../io/messages.js";
import { print, terminalStyle } from "../io/output.js";
import { addFileVerb, addOptions, caseOption, pickCases } from "../options.js";
import { complete, findAnswers } from "./solve.js";

/** The most cases that are drawn in a terminal at once. */
const MAX_SHOWN = 20;

interface ShowFlags {
  readonly svg?: boolean;
  readonly case?: number;
  readonly solution: boolean;
  readonly step?: boolean;
}

export function addShow(puzzle: Command, served: Served): void {
  const { examples = ["input.txt"], options, stepThrough } = served.extras.show ?? {};
  const verb = addFileVerb(puzzle, "show", "draw the puzzle and its solution", ...examples)
    .argument("[output]", "someone's output to draw, with its faults marked")
    .option("--svg", "write an SVG picture of one case")
    .addOption(caseOption())
    .option("--no-solution", "draw only the puzzle");
  addOptions(verb, served.extras.search?.options(), options?.());
  if (stepThrough)
    verb.addOption(
      new Option("--step", "go through the solution move by move").conflicts(["svg", "solution"]),
    );
  verb.action(() => show(served, verb.args[0], verb.args[1], verb.opts()));
}

async function show(
  served: Served,
  file: string | undefined,
  output: string | undefined,
  flags: ShowFlags,
): Promise<void> {
  const { problem, extras } = served;
  requireOneStandardInput(file ?? STANDARD_INPUT, output);
  const all = await complete(served, await readWith(file, parserOf(served, flags)), flags);
  const { puzzles, first } = casesToShow(all, flags);
  const draw = (puzzle: unknown, answer?: AnyAnswer, verdict?: Verdict): string => {
    const options = { ...extras.show?.pictureOptions?.(puzzle), verdict };
    return flags.svg
      ? problem.renderSvg(puzzle, answer, options)
      : problem.renderText(puzzle, answer, { ...terminalStyle(), ...options });
  };
  // Drawn before the search too, so that a case that is too large is refused at once.
  const unsolved = puzzles.map((puzzle) => draw(puzzle));
  if (!flags.solution) return printPictures(unsolved);
  const verdicts =
    output === undefined
      ? undefined
      : await readWith(output, (text) => {
          const judged = problem.checkCases(all, text, extras.show?.judgeOptions?.(all, flags));
          return requireAnAnswer(judged.slice(first, first + puzzles.length));
        });
  const answers =
    verdicts?.map(({ answer }) => answer) ??
    (await findAnswers(served, puzzles, flags, { all, first, waited: elapsed() }));
  if (flags.step && answers[0]?.status === "solved")
    return extras.show?.stepThrough?.(puzzles[0], answers[0]);
  await printPictures(
    puzzles.map((puzzle, index) =>
      answers[index]
        ? draw(puzzle, answers[index], verdicts?.[index])
        : unsolved[index] + (verdicts ? `Wrong: ${verdicts[index].message}\n` : ""),
    ),
  );
}

/** An output with nothing to draw is bad input. */
function requireAnAnswer(verdicts: CaseVerdict<AnyAnswer>[]): CaseVerdict<AnyAnswer>[] {
  const [first] = verdicts;
  if (first.ok || verdicts.some(({ answer }) => answer)) return verdicts;
  throw new InputError(first.reason, first);
}

/** Says so if it leaves out cases that were not meant to be. */
function casesToShow(all: readonly unknown[], flags: ShowFlags): ReturnType<typeof pickCases> {
  const most = flags.svg || flags.step ? 1 : MAX_SHOWN;
  if (flags.case !== undefined || all.length <= most) return pickCases(all, flags.case);
  note(
    `Showing ${most === 1 ? "case 1" : `the first ${most} cases`} of ${grouped(all.length)}. Pick another with --case.`,
  );
  return { puzzles: all.slice(0, most), first: 0 };
}

function printPictures(pictures: readonly string[]): Promise<void> {
  return print(
    pictures.length === 1
      ? pictures[0]
      : pictures.map((picture, index) => `Case ${index + 1}\n${picture}`).join("\n"),
  );
}
