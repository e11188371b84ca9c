import { printable } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { EXIT } from "../../exit.js";
import { nameOf, readSource, requireOneStandardInput } from "../../io/input.js";
import type { Io } from "../../io/io.js";
import { tableAsCsv, tableAsText } from "../../io/table.js";
import { checkOptions, describeCase, type JudgingFlags } from "../checker.js";
import { Reader } from "../reader.js";
import { type Board, type Entrant, tally } from "./figures.js";
import { comparisonPage } from "./page.js";
import { conclusion, sections, totals } from "./report.js";

export interface CompareFlags extends JudgingFlags {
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

export async function compare(
  io: Io,
  input: string,
  outputs: readonly string[],
  flags: CompareFlags,
): Promise<number> {
  requireOneStandardInput(input, ...outputs);
  const puzzles = await new Reader(io, flags).readCases(input);
  const options = await checkOptions(io, puzzles, flags);
  const entrants: Entrant[] = [];
  for (const path of outputs) {
    const { name, text } = await readSource(io, path);
    const verdicts = rotation.checkCases(puzzles, text, options);
    const lengths = verdicts.map(({ length }) => length);
    entrants.push({
      name,
      results: verdicts.map((verdict) => (verdict.ok ? verdict.length : verdict.reason)),
      summary: rotation.summarize(puzzles, lengths, options.scrambles, options),
    });
  }
  const boards = puzzles.map(describeCase);
  const writers = {
    text: () => asText(boards, entrants),
    json: () => entrants.map((each) => asJson(each, entrants[0])).join(""),
    csv: () => tableAsCsv(totals(boards, entrants)),
    html: () => comparisonPage(nameOf(input), boards, entrants),
  };
  await io.print(writers[flags.format]());
  const isAllRight = entrants.every(({ results }) => results.every((result) => typeof result === "number"));
  return isAllRight ? EXIT.done : EXIT.no;
}
