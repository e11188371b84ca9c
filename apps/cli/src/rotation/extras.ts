import { openText } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { type Command, Option } from "commander";
import { readWith } from "../io/input.js";
import { print, saveFile, terminalStyle } from "../io/output.js";
import { addFileVerb, addVerb, numberPair, wholeNumber } from "../options.js";
import { addBundle } from "../verbs/bundle.js";
import { addCheck } from "../verbs/check.js";
import { addGenerate } from "../verbs/generate.js";
import { addShow, casesToShow, printPictures, type ShowFlags } from "../verbs/show.js";
import { addValidate } from "../verbs/validate.js";
import {
  addAnswerOptions,
  addSearchOptions,
  reportShortfalls,
  type SearchFlags,
  search,
  shorten,
  solve,
} from "./search.js";
import { stepThrough } from "./steps.js";

export function addVerbs(command: Command): void {
  addAnswerOptions(
    addFileVerb(
      command,
      "solve",
      "sort each board in few moves",
      "boards.txt --time 5",
      "board.txt --optimal",
      "game-id.txt --format twiddle > game.sav",
    ),
  ).action(solve);
  addAnswerOptions(
    addVerb(
      command,
      "shorten",
      "take valid solutions, and give ones that are no longer",
      "boards.txt solutions.txt",
    ),
  )
    .argument("<input>", "the boards")
    .argument("<output>", "anyone's solutions of them")
    .action(shorten);
  addCheck(command, async (flags: { maxMoves?: number; scrambles?: string }) => {
    const scrambles =
      flags.scrambles === undefined ? undefined : await readWith(flags.scrambles, readScrambles);
    return (input, output) => rotation.checkText(input, output, { maxMoves: flags.maxMoves, scrambles });
  })
    .option("--max-moves <n>", "the most moves for one board (default: 10000)", wholeNumber(0, 1e15))
    .option("--scrambles <file>", "each board's scramble length, to work out the contest's score");
  addValidate(command, rotation.validate);
  addGenerate(
    command,
    "5000, or 1 with --size",
    "--seed 7 --scrambles lengths.txt > contest.txt",
    "--size 4x6 --shuffle",
  )
    .option(
      "--scramble <k>",
      "random moves for each board: a number or a range (default: 1-10000)",
      numberPair(/-|\.\./, "a number, or a range such as 10-50"),
    )
    .addOption(
      new Option("--shuffle", "draw evenly from all the boards that can be solved").conflicts([
        "scramble",
        "scrambles",
      ]),
    )
    .option("--scrambles <file>", "save each board's scramble length here, for check")
    .action(generate);
  addSearchOptions(addShow(command, "board.txt --step", "board.txt --svg > board.svg"))
    .addOption(new Option("--step", "go through the solution move by move").conflicts(["svg", "solution"]))
    .action(show);
  addBundle(command);
}

function readScrambles(text: string): number[] {
  const scanner = openText(text);
  const lengths: number[] = [];
  while (scanner.nextLine()) lengths.push(scanner.integer("a scramble length", 0, 1e9));
  return lengths;
}

function generate(flags: rotation.GenerateOptions & { scrambles?: string }): Promise<void> {
  const puzzles = rotation.generate(flags);
  if (flags.scrambles !== undefined)
    saveFile(flags.scrambles, puzzles.map(({ scramble }) => `${scramble}\n`).join(""));
  return print(rotation.formatInput(puzzles));
}

async function show(
  file: string | undefined,
  flags: ShowFlags & SearchFlags & { step?: boolean },
): Promise<void> {
  const all = await readWith(file, rotation.parse);
  const indexes = casesToShow(all.length, flags, flags.step ? 1 : undefined);
  const puzzles = indexes.map((index) => all[index]);
  const draw = (puzzle: rotation.Puzzle, answer?: rotation.Answer): string =>
    flags.svg ? rotation.renderSvg(puzzle, answer) : rotation.renderText(puzzle, answer, terminalStyle());
  // Drawn before the search too, so that a board that is too large is refused at once.
  const unsolved = puzzles.map((puzzle) => draw(puzzle));
  if (!flags.solution) return printPictures(unsolved);
  const answers = await search(puzzles, flags, {
    startedAt: flags.time === undefined ? performance.now() : 0,
  });
  if (flags.step && answers[0].status === "solved") await stepThrough(puzzles[0], answers[0].moves);
  else await printPictures(puzzles.map((puzzle, index) => draw(puzzle, answers[index])));
  reportShortfalls(answers, flags, indexes[0]);
}
