import { escapeXml, htmlDocument, htmlElement, type Series, svgChart } from "@gridwright/io-core";
import { tableAsHtml } from "../../io/table.js";
import {
  asPercent,
  type Board,
  cellsOf,
  type Entrant,
  logRatios,
  sizeClasses,
  solvedByAll,
} from "./figures.js";
import { conclusions, movesOverBound, sections } from "./report.js";

/** A plot of every case takes an even sample of this many. */
const MAX_DOTS = 5000;

const STYLE = `
html { color: #1f2430; background: #fff; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 900px; margin: 0 auto; padding: 24px 12px; overflow-wrap: break-word }
h1 { font-size: 24px }
h2 { font-size: 18px; margin-top: 28px }
table { display: block; overflow-x: auto; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { border-bottom: 1px solid #dde0e5; padding: 4px 12px; text-align: left }
.figure { text-align: right }
.key { color: #454c59; font-size: 13px }
svg { display: block; max-width: 100%; height: auto; margin-top: 12px }`;

const KEY =
  "The bound is a count of moves that no solution can beat. Moves/bound and change are geometric means over the boards, " +
  "of moves + 1, and lower is better. Change, better and worse are against the first output. Points are out of 100, as in a problem package.";

function plots(boards: readonly Board[], entrants: readonly Entrant[]): string {
  const [first, ...others] = entrants;
  const axis = { xName: "Cells on the board", isLogarithmic: true };
  const plot = (
    series: Series[],
    options: { yName: string; isScatter?: boolean; firstColor?: number },
  ): string =>
    series.some(({ points }) => points.length > 0) ? svgChart(series, { ...axis, ...options }) : "";
  const classes = sizeClasses(boards).map(({ cells, cases }) => ({
    cells,
    cases: solvedByAll(entrants, cases),
  }));
  const curves = entrants.map((each) => ({
    name: each.name,
    points: classes
      .map(({ cells, cases }) => [cells, movesOverBound(each, boards, cases)] as const)
      .filter(([, ratio]) => Number.isFinite(ratio)),
  }));
  const sampled = [...boards.keys()].filter((index) => index % Math.ceil(boards.length / MAX_DOTS) === 0);
  const scatters = others.map((each, at) => {
    const points = sampled.flatMap((index) =>
      logRatios(each, () => first.results[index], [index]).map(
        (log) => [cellsOf(boards[index]), asPercent(log)] as const,
      ),
    );
    return plot([{ name: each.name, points }], {
      yName: "Change in moves on each board, in percent. Below 0 is better",
      isScatter: true,
      firstColor: at + 1,
    });
  });
  return plot(curves, { yName: "Moves/bound. Lower is better" }) + scatters.join("");
}

export function comparisonPage(
  input: string,
  boards: readonly Board[],
  entrants: readonly Entrant[],
): string {
  const title = `Solutions of ${input}`;
  const [total, size, ...cases] = sections(boards, entrants).map(
    (section) => htmlElement("h2", escapeXml(section.title)) + tableAsHtml(section.table),
  );
  const body = [
    htmlElement("h1", escapeXml(title)),
    ...conclusions(entrants).map((each) => htmlElement("p", escapeXml(each))),
    total,
    htmlElement("p", KEY, "key"),
    size,
    plots(boards, entrants),
    ...cases,
  ];
  return htmlDocument(title, STYLE, body.join(""));
}
