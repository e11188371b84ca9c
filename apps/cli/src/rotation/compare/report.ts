// What a comparison says, as sentences and tables that a terminal and a page both show.
import { counted, grouped } from "@gridwright/io-core";
import { type Cell, type Figure, figure, type Table } from "../../io/table.js";
import {
  asPercent,
  type Board,
  changeOf,
  type Entrant,
  logRatios,
  lossOf,
  mean,
  sizeClasses,
  solvedByAll,
  tally,
} from "./figures.js";

const MAX_LISTED = 10;

export interface Section {
  readonly title: string;
  readonly table: Table;
}

function changeCell(percent: number): Figure | undefined {
  const cell = figure(percent, 2, "%");
  return cell && cell.value > 0 ? { ...cell, text: `+${cell.text}` } : cell;
}

const changeAgainst = (entrant: Entrant, first: Entrant, cases: readonly number[]): Cell =>
  changeCell(asPercent(mean(logRatios(entrant, (index) => first.results[index], cases))));

export const movesOverBound = (
  entrant: Entrant,
  boards: readonly Board[],
  cases: readonly number[],
): number => Math.exp(mean(logRatios(entrant, (index) => boards[index].bound, cases)));

/** Whether `entrant` is better than the first, and by how much. */
function conclusion(entrant: Entrant, first: Entrant): string {
  const logs = logRatios(entrant, (index) => first.results[index], [...first.results.keys()]);
  const rejected = entrant.results.length - tally(entrant, first).accepted;
  const rejections =
    rejected > 0 ? `is rejected on ${counted(rejected, "case")}. Where both are right, it ` : "";
  const lead = `${entrant.name} ${rejections}`;
  if (logs.length === 0) return `${entrant.name} and ${first.name} have no solved case in common.`;
  if (logs.every((value) => value === 0)) return `${lead}takes just as many moves as ${first.name}.`;
  const { change, low, high } = changeOf(logs);
  const size = `${Math.abs(change).toFixed(2)}% ${change < 0 ? "fewer" : "more"} moves than ${first.name} on a typical board`;
  const from = changeCell(low)?.text;
  const to = changeCell(high)?.text;
  const interval = to ? ` (95% interval: ${from} to ${to})` : "";
  return `${lead}takes ${size}${interval}.${low < 0 && high > 0 ? " That could be chance." : ""}`;
}

/** The programs that failed, and how each of the other entrants compares with the first. */
export function conclusions(entrants: readonly Entrant[]): string[] {
  const [first] = entrants;
  return entrants.flatMap((each, at) => {
    if (each.failure) return `${each.name} has no answer that counts (${each.failure}).`;
    return at === 0 || first.failure ? [] : conclusion(each, first);
  });
}

export function totals(boards: readonly Board[], entrants: readonly Entrant[]): Table {
  const [first] = entrants;
  const cases = [...first.results.keys()];
  const common = solvedByAll(entrants, cases);
  const hasScore = first.summary.score !== undefined;
  const hasTimes = entrants.some(({ seconds }) => seconds !== undefined);
  const rows = entrants.map((entrant): Cell[] => {
    const { points, score } = entrant.summary;
    const lengths = common
      .map((index) => entrant.results[index])
      .filter((result) => typeof result === "number");
    const { accepted, better, worse } = tally(entrant, first);
    return [
      entrant.name,
      figure(accepted),
      figure(lengths.length > 0 ? lengths.reduce((sum, length) => sum + length) : undefined),
      figure(movesOverBound(entrant, boards, common), 3),
      figure(points, 2),
      ...(hasScore ? [figure(score, 3)] : []),
      ...(hasTimes ? [figure(entrant.seconds, 2)] : []),
      ...(entrant === first ? [] : [changeAgainst(entrant, first, cases), figure(better), figure(worse)]),
    ];
  });
  const head = ["output", `right of ${grouped(cases.length)}`, "moves", "moves/bound", "points"];
  return {
    head: [
      ...head,
      ...(hasScore ? ["contest score"] : []),
      ...(hasTimes ? ["seconds"] : []),
      ...(entrants.length > 1 ? ["change", "better", "worse"] : []),
    ],
    rows,
  };
}

function bySize(boards: readonly Board[], entrants: readonly Entrant[]): Table {
  const [first] = entrants;
  const head = entrants.flatMap((each) => (each === first ? each.name : [each.name, "change"]));
  const rows = sizeClasses(boards).map(({ name, cases }) => {
    const common = solvedByAll(entrants, cases);
    const count =
      common.length < cases.length
        ? `${grouped(common.length)} of ${grouped(cases.length)}`
        : grouped(cases.length);
    return [
      name,
      { value: common.length, text: count },
      ...entrants.flatMap((each) => [
        figure(movesOverBound(each, boards, common), 3),
        ...(each === first ? [] : [changeAgainst(each, first, common)]),
      ]),
    ];
  });
  return { head: ["size", "boards", ...head], rows };
}

/** The rejected cases of `entrant`, and then those where it loses most: against the first, or with none against the bound. */
function worstCases(boards: readonly Board[], entrant: Entrant, first: Entrant | undefined): Table {
  const against = (index: number): Entrant["results"][number] =>
    first ? first.results[index] : boards[index].bound;
  // A run that failed has no worst case.
  const worst = (entrant.failure ? [] : entrant.results)
    .map((own, index) => ({
      own,
      index,
      loss: typeof own === "string" ? Number.MAX_VALUE : lossOf(own, against(index)),
    }))
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MAX_LISTED);
  const movesCell = (result: unknown): Cell => (typeof result === "number" ? figure(result) : "wrong");
  const rows = worst.map(({ own, index }) => [
    figure(index + 1),
    `${boards[index].rows}×${boards[index].cols}`,
    figure(boards[index].bound),
    ...(first ? [movesCell(against(index))] : []),
    movesCell(own),
    typeof own === "string" ? own : undefined,
  ]);
  const head = ["case", "size", "bound", ...(first ? [first.name] : []), entrant.name];
  return { head: worst.some(({ own }) => typeof own === "string") ? [...head, "fault"] : head, rows };
}

export function sections(boards: readonly Board[], entrants: readonly Entrant[]): Section[] {
  const [first, ...others] = entrants;
  const listsFirst = others.length === 0 || tally(first, first).accepted < boards.length;
  const common = solvedByAll(entrants, [...boards.keys()]);
  const over = `over the ${counted(common.length, "board")} that all solve`;
  const isWhole = common.length === boards.length;
  return [
    {
      title: isWhole ? "In total" : `In total, with moves and moves/bound ${over}`,
      table: totals(boards, entrants),
    },
    {
      title: isWhole ? "Moves/bound by size" : "Moves/bound by size, over the boards that all solve",
      table: bySize(boards, entrants),
    },
    ...(listsFirst
      ? [{ title: `The worst cases of ${first.name}`, table: worstCases(boards, first, undefined) }]
      : []),
    ...others.map((each) => ({
      title: `Where ${each.name} loses most`,
      table: worstCases(boards, each, first),
    })),
  ].filter(({ table }) => table.rows.length > 0);
}
