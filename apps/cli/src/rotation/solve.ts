// The verbs that print solutions.
import { grouped } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { ANSWER_FLAGS, type AnswerFlags, type Cases, formatAnswers, pickCases } from "../cases.js";
import { type Flags, pathToWrite } from "../flags.js";
import { readSource, readWith, requireOneStandardInput, within } from "../io/input.js";
import type { Io } from "../io/io.js";
import { FILE_ARGUMENT, type Verb } from "../verb.js";
import { type Case, Reader, targetsOf } from "./reader.js";
import { summarize } from "./report.js";
import { SEARCH_FLAGS, type SearchFlags, type SearchStart, search } from "./search.js";

interface SolveFlags extends SearchFlags, AnswerFlags<"text" | "json" | "twiddle"> {
  readonly save?: string;
}

const SOLVE_FLAGS: Flags<SolveFlags> = {
  ...SEARCH_FLAGS,
  ...ANSWER_FLAGS,
  format: { ...ANSWER_FLAGS.format, choices: ["text", "json", "twiddle"] },
  save: {
    usage: "--save <file>",
    help: "go on from the answers in this file, and keep the best so far in it",
    parse: pathToWrite,
  },
};

export function solveVerb(io: Io): Verb<SolveFlags> {
  return {
    name: "solve",
    summary: "sort each board in few moves",
    examples: ["boards.txt --time 5", "board.txt --optimal", "game-id.txt --format twiddle > game.sav"],
    arguments: [FILE_ARGUMENT],
    flags: SOLVE_FLAGS,
    async run([file], flags) {
      const asked = io.elapsed();
      const source = await readSource(io, file);
      const waited = io.elapsed() - asked;
      const reader = new Reader(io, flags);
      const all = await reader.withTargets(within(source, reader.parse));
      return printSolutions(io, pickCases(all, flags.case), flags, { waited });
    },
  };
}

export function shortenVerb(io: Io): Verb<SolveFlags> {
  return {
    name: "shorten",
    summary: "take valid solutions, and give ones that are no longer",
    examples: ["boards.txt solutions.txt"],
    arguments: [
      { usage: "<input>", help: "the boards" },
      { usage: "<output>", help: "anyone's solutions of them, as contest output or as JSON" },
    ],
    flags: SOLVE_FLAGS,
    async run([input, output], flags) {
      requireOneStandardInput(input, output);
      const all = await new Reader(io, flags).readCases(input);
      const solutions = await readWith(io, output, (text) =>
        rotation.parseSolutions(all, text, targetsOf(all)),
      );
      const cases = pickCases(all, flags.case);
      const given = solutions.slice(cases.first, cases.first + cases.puzzles.length);
      return printSolutions(io, cases, flags, { waited: io.elapsed(), given });
    },
  };
}

async function printSolutions(
  io: Io,
  cases: Cases<Case>,
  flags: SolveFlags,
  start: SearchStart,
): Promise<number> {
  const { all, puzzles, first } = cases;
  const { format } = flags;
  if (format === "twiddle" && puzzles.length > 1)
    throw new Error(
      `a saved game holds one board, and the input has ${grouped(all.length)}: pick one with --case`,
    );
  const { answers, exitCode } = await search(io, cases, flags, start);
  if (format !== "twiddle") await io.print(formatAnswers(rotation.problem, answers, format, first));
  else if (answers[0]?.status === "solved")
    await io.print(rotation.formatTwiddle(puzzles[0], answers[0].moves));
  summarize(io, cases, answers, flags.stats);
  return exitCode;
}
