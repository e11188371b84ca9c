import {
  formatCards,
  generate,
  type Puzzle,
  parseLazily,
  type problem,
  type SearchOptions,
  solveAll,
} from "@gridwright/pizza";
import { InvalidArgumentError, Option } from "commander";
import type { ExtrasFor } from "../extras.js";
import { elapsed } from "../io/long-run.js";
import { RANGE } from "../options.js";
import { noteStats, reportUnknown, type SearchFlags, search, timeOption } from "./search.js";
import { addVerbs } from "./verbs.js";

const withinTime = ({ time }: SearchFlags): SearchOptions => ({
  seconds: time,
  shouldStop: () => elapsed() > time,
});

function readDifficulty(text: string): string | string[] {
  const grades = text.split(RANGE);
  if (grades.length <= 2 && grades.every((grade) => /^(beginner|easy|medium|hard)$/.test(grade)))
    return grades.length === 1 ? text : grades;
  throw new InvalidArgumentError("Expected beginner, easy, medium or hard, or a range such as easy-hard.");
}

export const extras: ExtrasFor<typeof problem, Puzzle, SearchFlags> = {
  parse: parseLazily,
  search: {
    options: () => [timeOption()],
    async run(puzzles, flags, { first }) {
      const answers = await search(puzzles, flags, solveAll);
      reportUnknown(answers, first);
      return answers;
    },
  },
  solve: {
    description: "find the smallest board of each case",
    examples: ["clues.txt"],
    summarize: (puzzles, _answers, flags) => noteStats(puzzles.length, flags),
  },
  check: {
    fileOptions: () => [timeOption("fail if the true answers take longer than this to find")],
    judgeOptions: (flags) => withinTime(flags),
  },
  generate: {
    examples: ["--seed 7", "--difficulty beginner-hard --size 3-4 --seed random --format cards"],
    defaultCount: "20; with --unique 1, or 12 for a range",
    options: () => [
      new Option("--kind <kind>", "the kind of case (default: every third is impossible)").choices([
        "satisfiable",
        "impossible",
      ]),
      new Option("--unique", "exactly one solution, and no spare clue"),
      new Option(
        "--difficulty <level>",
        "beginner, easy, medium or hard, or a range such as beginner-hard for a set that rises; implies --unique",
      ).argParser(readDifficulty),
    ],
    sizeRange: "for a set that grows",
    make: generate,
    formats: { cards: { write: formatCards } },
  },
  show: {
    examples: ["clues.txt", "clues.txt --no-solution --svg > sheet.svg", "clues.txt wrong-output.txt"],
    judgeOptions: (_puzzles, flags) => withinTime(flags),
  },
  addVerbs,
};
