import { printable } from "@gridwright/io-core";
import { EXIT } from "../../exit.js";
import { nameOf, requireOneStandardInput } from "../../io/input.js";
import { tableAsCsv, tableAsText } from "../../io/table.js";
import type { LimitFlags } from "../../programs/trial.js";
import type { Context } from "../../verb.js";
import { checkOptions, describeCase, type JudgingFlags } from "../checker.js";
import { Reader } from "../reader.js";
import { entrantsOf } from "./entrants.js";
import { type Board, type Entrant, tally } from "./figures.js";
import { comparisonPage } from "./page.js";
import { conclusions, sections, totals } from "./report.js";

export interface CompareFlags extends JudgingFlags, LimitFlags {
  readonly format: "text" | "json" | "csv" | "html";
}

function asText(boards: readonly Board[], entrants: readonly Entrant[]): string {
  const sentences = conclusions(entrants).map((each) => `${printable(each)}\n`);
  const tables = sections(boards, entrants).map(
    ({ title, table }) => `${printable(title)}\n${tableAsText(table)}`,
  );
  return [sentences.join(""), ...tables].filter(Boolean).join("\n");
}

function asJson(entrant: Entrant, first: Entrant): string {
  const { accepted, better, worse } = tally(entrant, first);
  const { moves, movesOverBound, points, score = points } = entrant.summary;
  return `${JSON.stringify({ output: entrant.name, accepted, moves, movesOverBound, points, score, better, worse, seconds: entrant.seconds })}\n`;
}

export async function compare(
  context: Context,
  input: string,
  outputs: readonly string[],
  flags: CompareFlags,
): Promise<number> {
  const { io } = context;
  requireOneStandardInput(input, ...outputs);
  const puzzles = await new Reader(io, flags).readCases(input);
  const options = await checkOptions(io, puzzles, flags);
  const entrants = await entrantsOf(context, { puzzles, options }, outputs, flags);
  if (entrants.length < outputs.length) return EXIT.interrupted;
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
