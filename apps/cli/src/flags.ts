// How flags are declared, and those that several verbs have.
import { grouped } from "@gridwright/io-core";
import { InvalidArgumentError } from "commander";

export interface FlagHelp {
  /** Such as `--max-moves <n>`. */
  readonly usage: string;
  /** Without this, the help does not list the flag. */
  readonly help?: string;
  /** The names of the flags that cannot be given with it. */
  readonly conflicts?: readonly string[];
  /** Whether the verb takes arguments that it does not know, once this flag is given. */
  readonly admitsUnknown?: boolean;
}

type Reading<Value> =
  { readonly parse: (text: string, earlier?: Value) => Value } | { readonly choices: readonly Value[] };

/** A switch needs only its help. Any other flag says how its value is read, and has a default unless it may be missing. */
export type Flag<Value> = [Value] extends [boolean | undefined]
  ? FlagHelp
  : FlagHelp & Reading<Value> & (undefined extends Value ? unknown : { readonly default: Value });

/** A flag for each field of `Values`. The field `maxMoves` has the flag `--max-moves`. */
export type Flags<Values> = { readonly [Name in keyof Required<Values>]: Flag<Values[Name]> };

/** Both sets of flags. The compiler cannot see through a spread where one of the types is a parameter. */
export function joinFlags<First, Second>(first: Flags<First>, second: Flags<Second>): Flags<First & Second> {
  return { ...first, ...second } as Flags<First & Second>;
}

export const anyText = (text: string): string => text;

/** For a flag that can be given several times. */
export const everyText = (text: string, earlier: readonly string[] = []): readonly string[] => [
  ...earlier,
  text,
];

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${grouped(low)} to ${grouped(high)}.`);
  };
}

/** `-` is a standard stream wherever a file is read, so nobody who gives it wants a file of that name. */
export function pathToWrite(text: string): string {
  if (text !== "-" && text !== "") return text;
  throw new InvalidArgumentError("Expected the name of a file or a folder to write.");
}

export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e-?\d)?$/.test(text) && Number(text) <= 1e9) return Number(text);
  throw new InvalidArgumentError("Expected a number of seconds, such as 5 or 0.5.");
}

export function positiveSeconds(text: string): number {
  if (seconds(text) > 0) return Number(text);
  throw new InvalidArgumentError("No program runs within 0 seconds.");
}

/** What stands between the ends of a range. */
export const RANGE: RegExp = /-|\.\.|\u2013/;

/** Reads `3` as 3 and 3, and two numbers around `separator` as themselves. */
export function numberPair(separator: RegExp, example: string): (text: string) => [number, number] {
  return (text) => {
    const parts = text.split(separator);
    if (parts.length <= 2 && parts.every((part) => /^\d+$/.test(part)))
      return [Number(parts[0]), Number(parts.at(-1))];
    throw new InvalidArgumentError(`Expected ${example}.`);
  };
}

/** Reads `4x6` as rows and columns, and `3` as a square. */
export const readSize: (text: string) => [number, number] = numberPair(
  /[x\u00d7]/i,
  "a size such as 3 or 4x6",
);

export const readSeed: (text: string) => number = wholeNumber(0, 2 ** 32 - 1);

export type Seed = number | "random";

export const SEED_FLAG = {
  usage: "--seed <n>",
  help: "the seed of the random numbers, or `random`",
  parse: (text: string): Seed => (text === "random" ? text : readSeed(text)),
};

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const CASE_FLAG: Flag<number | undefined> = {
  usage: "--case <n>",
  help: "take only this case, counted from 1",
  parse: wholeNumber(1, 1e9),
};

export const STATS_FLAG: FlagHelp = { usage: "--stats", help: "print a summary on standard error" };
