import { InputError, MAX_CASES } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import {
  type Flags,
  joinFlags,
  numberPair,
  RANGE,
  randomSeed,
  readSize,
  SEED_FLAG,
  type Seed,
  wholeNumber,
} from "../flags.js";
import { note } from "../io/io.js";
import type { Context, Verb } from "../verb.js";

/** No shorter file is past a limit that the generators do not see to themselves. */
const SURELY_READABLE = 2 ** 24;

/** What `--size` gives a generator: rows and columns, or a range of `sides`. */
interface Sizes {
  readonly size?: [number, number];
  readonly sides?: [number, number];
}

interface GenerateFlags {
  readonly seed: Seed;
  readonly count?: number;
  readonly size?: Sizes;
}

/** What is particular to one problem's `generate`. */
export interface Generating<Own> {
  readonly examples?: readonly string[];
  /** For the help: how many cases there are by default. */
  readonly defaultCount?: string;
  /** For the help: what a range for `--size` does. Without this, a range is refused. */
  readonly sizeRange?: string;
  readonly flags: Flags<Own>;
  /** Makes the puzzles, and returns their text. */
  write(options: Sizes & { readonly seed: number; readonly count?: number }, flags: Own): string;
}

function commonFlags({ defaultCount, sizeRange }: Generating<unknown>): Flags<GenerateFlags> {
  const readSizes = (text: string): Sizes =>
    sizeRange && RANGE.test(text)
      ? { sides: numberPair(RANGE, "a range such as 3-5")(text) }
      : { size: readSize(text) };
  const rangeHelp = sizeRange ? `, or a range such as 3-5, ${sizeRange}` : "";
  return {
    seed: { ...SEED_FLAG, default: 0 },
    count: {
      usage: "--count <n>",
      help: `the number of cases${defaultCount ? ` (default: ${defaultCount})` : ""}`,
      parse: wholeNumber(1, MAX_CASES),
    },
    size: {
      usage: "--size <size>",
      help: `one side, or rows x columns${rangeHelp} (default: mixed)`,
      parse: readSizes,
    },
  };
}

function warnIfUnreadable({ io, problem }: Context, text: string): void {
  try {
    problem.parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(io, `warning: gridwright itself cannot read this file: ${error.message}`);
  }
}

export function generateVerb<Own>(context: Context, own: Generating<Own>): Verb<GenerateFlags & Own> {
  return {
    name: "generate",
    summary: "write contest input, the same for the same seed",
    examples: own.examples ?? ["--seed 7"],
    flags: joinFlags<GenerateFlags, Own>(commonFlags(own), own.flags),
    async run(_args, flags) {
      const seed = flags.seed === "random" ? randomSeed() : flags.seed;
      const text = own.write({ ...flags.size, seed, count: flags.count }, flags);
      if (flags.seed === "random") note(context.io, `seed ${seed}`);
      if (text.length > SURELY_READABLE) warnIfUnreadable(context, text);
      await context.io.print(text);
      return EXIT.done;
    },
  };
}
