import { type CommonGenerateOptions, InputError, MAX_CASES, type Problem } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import type { Served } from "../extras.js";
import { note } from "../io/messages.js";
import { print } from "../io/output.js";
import { addOptions, addVerb, freshSeedOption, numberPair, randomSeed, wholeNumber } from "../options.js";

/** No shorter file is past a limit that the generators do not see to themselves. */
const SURELY_READABLE = 2 ** 24;

function warnIfUnreadable(problem: Problem, text: string): void {
  try {
    problem.parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`warning: gridwright itself cannot read this file: ${error.message}`);
  }
}

export function addGenerate(puzzle: Command, { problem, extras }: Served): void {
  const {
    examples = ["--seed 7"],
    options,
    defaultCount,
    formats,
    make = problem.generate,
  } = extras.generate ?? {};
  const verb = addVerb(puzzle, "generate", "write contest input, the same for the same seed", ...examples)
    .addOption(freshSeedOption().default(0))
    .option(
      "--count <n>",
      `the number of cases${defaultCount ? ` (default: ${defaultCount})` : ""}`,
      wholeNumber(1, MAX_CASES),
    )
    .option(
      "--size <size>",
      "one side, or rows x columns (default: mixed)",
      numberPair(/[x\u00d7]/i, "a size such as 3 or 4x6"),
    );
  if (formats)
    verb.addOption(
      new Option("--format <format>", "how to write the puzzles")
        .choices(["text", ...Object.keys(formats)])
        .default("text"),
    );
  addOptions(verb, options?.()).action(
    (flags: Omit<CommonGenerateOptions, "seed"> & { seed: number | "random"; format?: string }) => {
      const seed = flags.seed === "random" ? randomSeed() : flags.seed;
      const text = (formats?.[flags.format ?? ""]?.write ?? problem.formatInput)(make({ ...flags, seed }));
      if (flags.seed === "random") note(`seed ${seed}`);
      if (text.length > SURELY_READABLE) warnIfUnreadable(problem, text);
      return print(text);
    },
  );
}
