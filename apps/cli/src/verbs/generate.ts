import { InputError, MAX_CASES, type Problem } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import type { Served } from "../extras.js";
import { note } from "../io/messages.js";
import { print } from "../io/output.js";
import {
  addOptions,
  addVerb,
  freshSeedOption,
  numberPair,
  RANGE,
  randomSeed,
  wholeNumber,
} from "../options.js";

/** No shorter file is past a limit that the generators do not see to themselves. */
const SURELY_READABLE = 2 ** 24;

type Sizes = Partial<Record<"size" | "sides", [number, number]>>;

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
    sizeRange,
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
      `one side, or rows x columns${sizeRange ? `, or a range such as 3-5, ${sizeRange}` : ""} (default: mixed)`,
      (text): Sizes =>
        sizeRange && RANGE.test(text)
          ? { sides: numberPair(RANGE, "a range such as 3-5")(text) }
          : { size: numberPair(/[x\u00d7]/i, "a size such as 3 or 4x6")(text) },
    );
  if (formats)
    verb.addOption(
      new Option("--format <format>", "how to write the puzzles")
        .choices(["text", ...Object.keys(formats)])
        .default("text"),
    );
  addOptions(verb, options?.()).action(
    ({ size, ...flags }: { size?: Sizes; seed: number | "random"; format?: string }) => {
      const seed = flags.seed === "random" ? randomSeed() : flags.seed;
      const text = (formats?.[flags.format ?? ""]?.write ?? problem.formatInput)(
        make({ ...flags, ...size, seed }),
      );
      if (flags.seed === "random") note(`seed ${seed}`);
      if (text.length > SURELY_READABLE) warnIfUnreadable(problem, text);
      return print(text);
    },
  );
}
