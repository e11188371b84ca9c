import { grouped } from "@gridwright/io-core";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Adds a verb whose help ends with examples. Each is the arguments after the verb. */
export function addVerb(puzzle: Command, name: string, description: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  gridwright ${puzzle.name()} ${name} ${example}`);
  return puzzle
    .command(name)
    .description(description)
    .addHelpText("after", `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.join("\n")}`);
}

/** Adds a verb that reads one file of puzzles. */
export function addFileVerb(
  puzzle: Command,
  name: string,
  description: string,
  ...examples: string[]
): Command {
  return addVerb(puzzle, name, description, ...examples).argument(
    "[file]",
    "the input; standard input if it is missing or -",
  );
}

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

export const formatOption = (...more: string[]): Option =>
  new Option("--format <format>", "how to write the answers")
    .choices(["text", "json", ...more])
    .default("text");

const readSeed = wholeNumber(0, 2 ** 32 - 1);

export const seedOption = (): Option =>
  new Option("--seed <n>", "the seed of the random numbers").argParser(readSeed).default(0);

/** A seed that may also be `random`. */
export const freshSeedOption = (): Option =>
  new Option("--seed <n>", "the seed of the random numbers, or `random`").argParser((text) =>
    text === "random" ? text : readSeed(text),
  );

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Judges pass arguments of their own, so with a protocol none is unknown. */
export function addProtocol(verb: Command, description: string): Command {
  return verb
    .addOption(new Option("--protocol <system>", description).choices(["testlib", "kattis"]))
    .on("option:protocol", () => verb.allowUnknownOption().allowExcessArguments());
}

export const caseOption = (): Option =>
  new Option("--case <n>", "take only this case, counted from 1").argParser(wholeNumber(1, 1e9));

export const statsOption = (): Option => new Option("--stats", "print a summary on standard error");

/** The case that `--case` names, or all of them, with the index of the first. */
export function pickCases<Puzzle>(
  all: readonly Puzzle[],
  number: number | undefined,
): { puzzles: readonly Puzzle[]; first: number } {
  if (number === undefined) return { puzzles: all, first: 0 };
  if (number > all.length)
    throw new Error(`there is no case ${number}: the input has ${grouped(all.length)}`);
  return { puzzles: [all[number - 1]], first: number - 1 };
}

export function addOptions(command: Command, ...lists: (readonly Option[] | undefined)[]): Command {
  for (const option of lists.flatMap((list) => list ?? [])) command.addOption(option);
  return command;
}
