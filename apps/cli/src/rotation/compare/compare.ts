import { printable } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { EXIT } from "../../exit.js";
import { nameOf, readSource, readWith, requireOneStandardInput } from "../../io/input.js";
import { print } from "../../io/output.js";
import { tableAsCsv, tableAsText } from "../../io/table.js";
import { type CheckFlags, describeCases, judgeOptions } from "../judge-options.js";
import { parse } from "../parse.js";
import { type Board, type Entrant, tally } from "./figures.js";
import { comparisonPage } from "./page.js";
import { conclusion, sections, totals } from "./report.js";

export interface CompareFlags extends CheckFlags {
  readonly format: "text" | "json" | "csv" | "html";
}

function asText(boards: readonly Board[], entrants: readonly Entrant[]): string {
  const sentences = entrants.slice(1).map((each) => `${printable(conclusion(each, entrants[0]))}\n`);
  const tables = sections(boards, entrants).map(
    ({ title, table }) => `${printable(title)}\n${tableAsText(table)}`,
  );
  return [sentences.join(""), ...tables].filter(Boolean).join("\n");
}

function asJson(entrant: Entrant, first: Entrant): string {
  const { accepted, better, worse } = tally(entrant, first);
  const { moves, movesOverBound, points, score = points } = entrant.summary;
  return `${JSON.stringify({ output: entrant.name, accepted, moves, movesOverBound, points, score, better, worse })}\n`;
}

export async function compare(input: string, outputs: readonly string[], flags: CompareFlags): Promise<void> {
  requireOneStandardInput(input, ...outputs);
  const puzzles = await readWith(input, (text) => parse(text, flags));
  const options = await judgeOptions(flags, () => puzzles);
  const entrants: Entrant[] = [];
  for (const path of outputs) {
    const { name, text } = await readSource(path);
    const verdicts = rotation.checkCases(puzzles, text, options);
    const lengths = verdicts.map(({ length }) => length);
    entrants.push({
      name,
      results: verdicts.map((verdict) => (verdict.ok ? verdict.length : verdict.reason)),
      summary: rotation.summarize(puzzles, lengths, options.scrambles, options),
    });
  }
  if (entrants.some((each) => tally(each, each).accepted < puzzles.length)) process.exitCode = EXIT.no;
  const boards = describeCases(puzzles, options);
  const writers = {
    text: () => asText(boards, entrants),
    json: () => entrants.map((each) => asJson(each, entrants[0])).join(""),
    csv: () => tableAsCsv(totals(boards, entrants)),
    html: () => comparisonPage(nameOf(input), boards, entrants),
  };
  await print(writers[flags.format]());
}
