import * as grinder from "@gridwright/grinder";
import { counted, grouped } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import { readSource, readWith, requireOneStandardInput, STANDARD_INPUT, within } from "../io/input.js";
import { elapsed } from "../io/long-run.js";
import { note, print, terminalStyle } from "../io/output.js";
import { addFileVerb, formatOption, statsOption } from "../options.js";
import { addBundle } from "../verbs/bundle.js";
import { addCheck } from "../verbs/check.js";
import { addGenerate } from "../verbs/generate.js";
import { addShow, casesToShow, printPictures, type ShowFlags } from "../verbs/show.js";
import { addValidate } from "../verbs/validate.js";

export function addVerbs(command: Command): void {
  addFileVerb(command, "solve", "lay the belts of each floor", "floors.txt")
    .addOption(formatOption())
    .addOption(statsOption())
    .action(solve);
  addCheck(
    command,
    (flags: grinder.CheckOptions) => (input, output) => grinder.checkText(input, output, flags),
  ).option("--lenient", "accept any white space between rows and cases");
  addValidate(command, grinder.validate);
  addGenerate(command, "20, or 1 with --size", "--seed 7 --count 100 --kind border")
    .addOption(
      new Option("--kind <kind>", "the kind of case (default: each in turn)").choices([
        "feasible",
        "impossible",
        "border",
      ]),
    )
    .action((flags: grinder.GenerateOptions) => print(grinder.formatInput(grinder.generate(flags))));
  addShow(command, "floors.txt --case 1 --svg > floor.svg", "floors.txt wrong-output.txt")
    .argument("[output]", "someone's output to draw, with its faults marked")
    .action(show);
  addBundle(command);
}

async function solve(file: string | undefined, flags: { format: string; stats?: boolean }): Promise<void> {
  const source = await readSource(file);
  const answers = (): grinder.Answer[] => within(source, grinder.parse).map(grinder.solve);
  await print(flags.format === "json" ? grinder.formatJson(answers()) : within(source, grinder.solveText));
  if (!flags.stats) return;
  const seconds = elapsed().toFixed(2);
  const all = answers();
  const impossible = all.filter(({ status }) => status === "impossible").length;
  note(`${counted(all.length, "case")} in ${seconds} s, ${grouped(impossible)} of them impossible`);
}

async function show(file: string | undefined, output: string | undefined, flags: ShowFlags): Promise<void> {
  requireOneStandardInput(file ?? STANDARD_INPUT, output);
  const puzzles = await readWith(file, grinder.parse);
  const given =
    output === undefined ? undefined : await readWith(output, (text) => grinder.parseAnswers(puzzles, text));
  const pictures = casesToShow(puzzles.length, flags).map((index) => {
    const answer = flags.solution ? (given?.[index] ?? grinder.solve(puzzles[index])) : undefined;
    return flags.svg
      ? grinder.renderSvg(puzzles[index], answer)
      : grinder.renderText(puzzles[index], answer, terminalStyle());
  });
  await printPictures(pictures);
}
