import * as rotation from "@gridwright/rotation";
import { type Command, Option } from "commander";
import type { ExtrasFor } from "../extras.js";
import { readWith, requireOneStandardInput } from "../io/input.js";
import { elapsed } from "../io/long-run.js";
import {
  addOptions,
  addVerb,
  numberPair,
  pathToWrite,
  positiveSeconds,
  RANGE,
  wholeNumber,
} from "../options.js";
import { type AnswerFlags, answerOptions, printAnswers } from "../verbs/solve.js";
import { addCompare } from "./compare/verb.js";
import {
  type CheckFlags,
  describeCases,
  fileOptions,
  judgeOptions,
  maxMovesOption,
} from "./judge-options.js";
import { clockwiseOption, parse } from "./parse.js";
import { summarize } from "./report.js";
import { saveScrambles } from "./scrambles.js";
import { type SearchFlags, saveOption, search, searchOptions } from "./search.js";
import { stepThrough } from "./steps.js";
import { type Case, readTargets, type TargetFlags, targetsOf, withTargets } from "./target.js";

/**
 * Kattis sets a problem's time limit to 1.2 times the processor time of its accepted submission, rounded up. Pacing that
 * submission by processor time alone, for these seconds, gives the contest's 7 however busy the machine is.
 */
const PACKAGED = { seconds: 5.7, ignoresWallClock: true };

export const extras: ExtrasFor<typeof rotation.problem, Case, SearchFlags & CheckFlags> = {
  parse,
  complete,
  search: { options: searchOptions, run: search },
  solve: {
    description: "sort each board in few moves",
    examples: ["boards.txt --time 5", "board.txt --optimal", "game-id.txt --format twiddle > game.sav"],
    options: () => [saveOption()],
    formats: {
      twiddle: {
        limit: "a saved game holds one board",
        write: (puzzle, answer) =>
          answer.status === "solved" ? rotation.formatTwiddle(puzzle, answer.moves) : "",
      },
    },
    summarize,
  },
  check: {
    options: () => [maxMovesOption()],
    fileOptions,
    describeCases,
    judgeOptions,
    isScored: true,
  },
  generate: {
    examples: [
      "--seed 7 --scrambles lengths.txt > contest.txt",
      "--size 4-12 --count 100 --shuffle",
      "--size 5 --block 3 --orientable",
    ],
    defaultCount: "5000, or 1 with --size",
    options: () => [
      new Option(
        "--scramble <k>",
        "random moves for each board: a number or a range (default: 1-10000)",
      ).argParser(numberPair(RANGE, "a number, or a range such as 10-50")),
      new Option("--shuffle", "draw evenly from all the boards that can be solved").conflicts([
        "scramble",
        "scrambles",
      ]),
      new Option("--block <n>", "the side of the block that turns, as in Twiddle (default: 2)").argParser(
        wholeNumber(2, 10),
      ),
      new Option("--orientable", "tiles turn with their block, and must end upright"),
      new Option("--rows-only", "a tile only has to reach its row"),
      clockwiseOption(),
      new Option("--scrambles <file>", "save each board's scramble length here, for check").argParser(
        pathToWrite,
      ),
    ],
    sizeRange: "from which each side is drawn",
    make: generate,
  },
  show: {
    examples: ["board.txt --step", "board.txt --svg > board.svg", "boards.txt wrong-output.txt"],
    judgeOptions: (cases) => targetsOf(cases),
    pictureOptions: ({ target }) => ({ target }),
    stepThrough: (puzzle, answer: rotation.Solution) => stepThrough(puzzle, answer.moves),
  },
  bundle: {
    examples: ["> main.js", "--time 2 > main.js"],
    options: () => [
      new Option("--time <seconds>", "the judge's time limit").argParser(positiveSeconds).default(7),
    ],
    settings: (flags) =>
      `globalThis.judge = ${JSON.stringify(flags ? { seconds: flags.time } : PACKAGED)};\n`,
  },
  addVerbs(command) {
    addShorten(command);
    addCompare(command);
  },
};

async function complete(puzzles: rotation.Puzzle[], flags: TargetFlags): Promise<Case[]> {
  return withTargets(puzzles, await readTargets(flags));
}

function addShorten(command: Command): void {
  const served = { problem: rotation.problem, extras };
  const verb = addVerb(
    command,
    "shorten",
    "take valid solutions, and give ones that are no longer",
    "boards.txt solutions.txt",
  )
    .argument("<input>", "the boards")
    .argument("<output>", "anyone's solutions of them, as contest output or as JSON");
  addOptions(verb, answerOptions(served), [saveOption()]).action(
    async (input: string, output: string, flags: AnswerFlags & SearchFlags & TargetFlags) => {
      requireOneStandardInput(input, output);
      const all = await complete(await readWith(input, (text) => parse(text, flags)), flags);
      const solutions = await readWith(output, (text) => rotation.parseSolutions(all, text, targetsOf(all)));
      await printAnswers(served, all, flags, (puzzles, first) =>
        search(
          puzzles,
          flags,
          { all, first, waited: elapsed() },
          solutions.slice(first, first + puzzles.length),
        ),
      );
    },
  );
}

function generate(flags: rotation.GenerateOptions & { scrambles?: string }): rotation.Puzzle[] {
  const puzzles = rotation.generate(flags);
  if (flags.scrambles !== undefined)
    saveScrambles(
      flags.scrambles,
      puzzles.map(({ scramble }) => scramble),
    );
  return puzzles;
}
