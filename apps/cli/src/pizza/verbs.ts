import * as pizza from "@gridwright/pizza";
import { type Command, Option } from "commander";
import { EXIT, reportUnanswered } from "../exit.js";
import { readSource, readWith, within } from "../io/input.js";
import { note } from "../io/messages.js";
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
  addFileVerb(
    command,
    "booklet",
    "write one HTML page to print: rules, graded puzzles, pieces to cut out, and a worked key",
    'puzzles.txt --title "Class 7" > booklet.html',
    "puzzles.txt --part key > key.html",
  )
    .addOption(timeOption())
    .option("--title <text>", "the heading of the first page")
    .addOption(
      new Option("--part <part>", "the pupils' pages, the key, or both")
        .choices(["puzzles", "key", "all"])
        .default("all"),
    )
    .action(booklet);
}

async function count(file: string | undefined, flags: SearchFlags & pizza.CountOptions): Promise<void> {
  const { limit } = flags;
  const counts = await search(await readWith(file, pizza.parseLazily), flags, (puzzles, options) =>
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
  const { puzzles, first } = pickCases(await readWith(file, pizza.parseLazily), flags.case);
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

async function booklet(file: string | undefined, flags: SearchFlags & pizza.BookletOptions): Promise<void> {
  const source = await readSource(file);
  const puzzles = within(source, pizza.parseLazily);
  // Drawn before the search too, so that what is too large is refused at once.
  pizza.renderBooklet([], undefined, { title: flags.title });
  within(source, () => pizza.renderBooklet(puzzles));
  const ratings = await search(puzzles, flags, pizza.rateAll);
  reportUnknown(ratings);
  for (const [index, rating] of ratings.entries()) {
    if (rating.status === "impossible") note(`warning: case ${index + 1} has no solution`);
    if (rating.status === "solved" && !rating.unique)
      note(`warning: case ${index + 1} has several solutions`);
  }
  // Steps take longer to find, so a puzzle whose time runs out still has its grade and its board.
  const isStopped = process.exitCode === EXIT.interrupted || process.exitCode === EXIT.terminated;
  const explanations =
    flags.part === "puzzles" || isStopped ? [] : await search(puzzles, flags, pizza.explainAll);
  const results = ratings.map((rating, index) =>
    explanations[index]?.status === "solved" ? explanations[index] : rating,
  );
  if (flags.part !== "puzzles")
    reportUnanswered(
      results.map(
        (each) => each.status === "solved" && !("steps" in each) && `the key has no steps: ${whyUnknown()}`,
      ),
    );
  await print(pizza.renderBooklet(puzzles, results, flags));
}
