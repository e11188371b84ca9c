import * as pizza from "@gridwright/pizza";
import { InvalidArgumentError } from "commander";
import { RANGE } from "../flags.js";
import type { Generating } from "../verbs/generate.js";
import { seedLine } from "./seed-line.js";

interface GenerateFlags extends Pick<pizza.GenerateOptions, "kind" | "unique" | "difficulty"> {
  readonly format: "text" | "cards";
}

const isDifficulty = (word: string): word is pizza.Difficulty => /^(beginner|easy|medium|hard)$/.test(word);

function readDifficulty(text: string): GenerateFlags["difficulty"] {
  const grades = text.split(RANGE);
  if (grades.length <= 2 && grades.every(isDifficulty))
    return grades.length === 1 ? grades[0] : [grades[0], grades[1]];
  throw new InvalidArgumentError("Expected beginner, easy, medium or hard, or a range such as easy-hard.");
}

export const generating: Generating<GenerateFlags> = {
  examples: ["--seed 7", "--difficulty beginner-hard --size 3-4 --seed random --format cards"],
  defaultCount: "20; with --unique 1, or 12 for a range",
  sizeRange: "for a set that grows",
  flags: {
    format: {
      usage: "--format <format>",
      help: "how to write the puzzles",
      choices: ["text", "cards"],
      default: "text",
    },
    kind: {
      usage: "--kind <kind>",
      help: "the kind of case (default: every third is impossible)",
      choices: ["satisfiable", "impossible"],
    },
    unique: { usage: "--unique", help: "exactly one solution, and no spare clue" },
    difficulty: {
      usage: "--difficulty <level>",
      help: "beginner, easy, medium or hard, or a range such as beginner-hard for a set that rises; implies --unique",
      parse: readDifficulty,
    },
  },
  write(options, { format, kind, unique, difficulty }) {
    const puzzles = pizza.generate({ ...options, kind, unique, difficulty });
    return format === "cards"
      ? seedLine(options.seed ?? 0) + pizza.formatCards(puzzles)
      : pizza.formatInput(puzzles);
  },
};
