import { MAX_CASES } from "@gridwright/io-core";
import type { Command } from "commander";
import { addVerb, numberPair, seedOption, wholeNumber } from "../options.js";

/** The options that every `generate` has. */
export interface GenerateFlags {
  readonly seed: number;
  readonly count?: number;
  readonly size?: [number, number];
}

/** The caller adds its own options and the action. */
export function addGenerate(puzzle: Command, defaultCount: string, ...examples: string[]): Command {
  return addVerb(puzzle, "generate", "write contest input, the same for the same seed", ...examples)
    .addOption(seedOption())
    .option("--count <n>", `the number of cases (default: ${defaultCount})`, wholeNumber(1, MAX_CASES))
    .option(
      "--size <size>",
      "one side, or rows x columns (default: mixed)",
      numberPair(/[x\u00d7]/i, "a size such as 3 or 4x6"),
    );
}
