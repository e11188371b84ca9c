import * as pizza from "@gridwright/pizza";
import type { Command } from "commander";
import { reportUnanswered } from "../exit.js";
import { readWith } from "../io/input.js";
import { print } from "../io/output.js";
import { addFileVerb, caseOption, formatOption, pickCases, statsOption, wholeNumber } from "../options.js";
import { noteStats, reportUnknown, type SearchFlags, search, timeOption, whyUnknown } from "./search.js";

export function addVerbs(command: Command): void {
  const addSearch = (name: string, description: string, example: string): Command =>
    addFileVerb(command, name, description, example)
      .addOption(timeOption())
      .addOption(formatOption())
      .addOption(statsOption());
  addSearch("count", "count the boards of each case", "clues.txt --limit 2")
    .option("--limit <n>", "stop counting at this many", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .action(count);
  addSearch("explain", "give the steps to the solution, or the clues that conflict", "clues.txt --case 1")
    .addOption(caseOption())
    .action(explain);
}

async function count(file: string | undefined, flags: SearchFlags & pizza.CountOptions): Promise<void> {
  const { limit } = flags;
  const counts = await search(await readWith(file, pizza.parse), flags, (puzzles, options) =>
    pizza.countAll(puzzles, { ...options, limit }),
  );
  noteStats(counts.length, flags);
  reportUnanswered(
    counts.map(
      (result) => result.status === "unknown" && `at least ${result.count} boards so far: ${whyUnknown()}`,
    ),
  );
  const lines = counts.map((result, index) => {
    // JSON has no limit on a number's digits, though JSON.stringify refuses a bigint.
    if (flags.format === "json")
      return `{"case":${index + 1},"status":"${result.status}","count":${result.count}}\n`;
    return `${result.status === "unknown" ? "UNKNOWN" : result.count}\n`;
  });
  await print(lines.join(""));
}

async function explain(file: string | undefined, flags: SearchFlags & { case?: number }): Promise<void> {
  const { puzzles, first } = pickCases(await readWith(file, pizza.parse), flags.case);
  const explanations = await search(puzzles, flags, pizza.explainAll);
  noteStats(puzzles.length, flags);
  reportUnknown(explanations, first);
  await print(
    explanations.map((explanation, index) => {
      if (flags.format === "json") return `${JSON.stringify({ case: first + index + 1, ...explanation })}\n`;
      return `${index > 0 ? "\n" : ""}Case ${first + index + 1}\n${pizza.formatExplanation(puzzles[index], explanation)}`;
    }),
  );
}
