import { type Command, Option } from "commander";
import { addOptions, addVerb } from "../../options.js";
import { fileOptions, maxMovesOption } from "../judge-options.js";
import type { CompareFlags } from "./compare.js";

export function addCompare(command: Command): void {
  const verb = addVerb(
    command,
    "compare",
    "set outputs side by side: in total, by board size, and case by case",
    "boards.txt old.txt new.txt",
    "boards.txt old.txt new.txt --format html > report.html",
  )
    .argument("<input>", "the boards")
    .argument("<outputs...>", "solutions of them. The others are compared with the first");
  const format = new Option("--format <format>", "html adds plots, and json and csv give the totals")
    .choices(["text", "json", "csv", "html"])
    .default("text");
  addOptions(verb, [format, maxMovesOption()], fileOptions()).action(
    async (input: string, outputs: string[], flags: CompareFlags) =>
      (await import("./compare.js")).compare(input, outputs, flags),
  );
}
