import * as rotation from "@gridwright/rotation";
import { Option } from "commander";
import { note } from "../io/messages.js";
import { wholeNumber } from "../options.js";

const noted = new Set<string>();

/** Some verbs read their input twice. */
export function noteOnce(message: string): void {
  if (!noted.has(message)) note(`note: ${message}`);
  noted.add(message);
}

/** The rules that the input cannot, or does not, name itself. */
export type RuleFlags = Pick<rotation.ParseOptions, "block" | "clockwise">;

export const clockwiseOption = (): Option => new Option("--clockwise", "only clockwise turns are moves");

export const ruleOptions = (): Option[] => [
  new Option(
    "--block <n>",
    "the side of the block that turns, for input that names none (default: 2)",
  ).argParser(wholeNumber(2, 10)),
  clockwiseOption(),
];

export const parseOptions = ({ block, clockwise }: RuleFlags): rotation.ParseOptions => ({
  block,
  clockwise,
  onNote: noteOnce,
});

export const parse = (text: string, flags: RuleFlags): rotation.Puzzle[] =>
  rotation.parse(text, parseOptions(flags));
