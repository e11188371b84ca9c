import { svgDocument, svgElement, svgText } from "./svg.js";

/** One named set of points in a chart. */
export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** How a chart is labelled and drawn. */
export interface ChartOptions {
  readonly xName: string;
  readonly yName: string;
  /** Gives each doubling of x the same width. Every x must then be above 0. */
  readonly isLogarithmic?: boolean;
  /** Draws faint dots, with no line through them. */
  readonly isScatter?: boolean;
  /** The index of the first colour, so that a series can keep its colour from one chart to the next. */
  readonly firstColor?: number;
}

/** The width of the whole picture, in pixels. */
const WIDTH = 640;
/** The four edges of the plot. */
const LEFT = 56;
const RIGHT = 616;
const TOP = 40;
const BOTTOM = 300;
/** The height of a line of the legend. */
const LEGEND_LINE = 18;
/** From Okabe and Ito's palette, whose colours stay apart for colour-blind readers. */
const COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

/** Round numbers, about five steps apart, that reach from `low` or below to `high` or above. */
function ticksOver(low: number, high: number): number[] {
  const rough = (high - low || Math.abs(high) || 1) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

function doublingsOver(low: number, high: number): number[] {
  const first = Math.floor(Math.log2(low));
  const count = Math.max(1, Math.ceil(Math.log2(high)) - first);
  return Array.from({ length: count + 1 }, (_, index) => 2 ** (first + index));
}

/** A line chart or a scatter plot as SVG, with its legend below. At least one series must have a point. */
export function svgChart(series: readonly Series[], options: ChartOptions): string {
  const { xName, yName, isLogarithmic, isScatter, firstColor = 0 } = options;
  const rangeOf = (axis: 0 | 1): [least: number, most: number] => {
    const values = series.flatMap(({ points }) => points.map((point) => point[axis]));
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  };
  const xTicks = isLogarithmic ? doublingsOver(...rangeOf(0)) : ticksOver(...rangeOf(0));
  const yTicks = ticksOver(...rangeOf(1));
  const share = (value: number, ticks: number[], scale = (plain: number): number => plain): number =>
    (scale(value) - scale(ticks[0])) / (scale(ticks[ticks.length - 1]) - scale(ticks[0]));
  const xOf = (x: number): number =>
    LEFT + (RIGHT - LEFT) * share(x, xTicks, isLogarithmic ? Math.log : undefined);
  const yOf = (y: number): number => BOTTOM - (BOTTOM - TOP) * share(y, yTicks);
  const label = (x: number, y: number, text: string, anchor = "middle"): string =>
    svgText({ x, y, "font-size": 13, "text-anchor": anchor }, text);

  let body = label((LEFT + RIGHT) / 2, BOTTOM + 38, xName) + label(12, 22, yName, "start");
  for (const x of xTicks) body += label(xOf(x), BOTTOM + 18, String(x));
  for (const y of yTicks) {
    const stroke = y === 0 ? "#8a92a0" : "#dde0e5";
    body += svgElement("line", { x1: LEFT, x2: RIGHT, y1: yOf(y), y2: yOf(y), stroke });
    body += label(LEFT - 10, yOf(y) + 4, String(y), "end");
  }
  for (const [index, { name, points }] of series.entries()) {
    const stroke = COLORS[(firstColor + index) % COLORS.length];
    const placed = points.map(([x, y]) => `${xOf(x).toFixed(1)} ${yOf(y).toFixed(1)}`);
    const line = { fill: "none", stroke, "stroke-linecap": "round" };
    const dots = placed.map((point) => `M${point}h0`).join("");
    if (!isScatter) body += svgElement("polyline", { ...line, points: placed.join(" "), "stroke-width": 2 });
    const isCrowded = points.length > 300;
    body += svgElement("path", {
      ...line,
      d: dots,
      "stroke-width": isCrowded ? 2.5 : 6,
      opacity: isScatter ? 0.6 : 1,
    });
    const y = BOTTOM + 58 + LEGEND_LINE * index;
    body +=
      svgElement("circle", { cx: LEFT, cy: y - 4, r: 5, fill: stroke }) + label(LEFT + 12, y, name, "start");
  }
  return svgDocument(WIDTH, BOTTOM + 54 + LEGEND_LINE * series.length, `${yName}, by: ${xName}`, body);
}
