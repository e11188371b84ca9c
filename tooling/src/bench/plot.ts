import { svgDocument, svgElement, svgText } from "@gridwright/io-core";

export interface Curve {
  readonly name: string;
  readonly points: [x: number, y: number][];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [640, 360, 56, 620, 36, 310];
const COLORS = ["#1565c0", "#8a8f98"];

/** A line chart whose axes start at 0 and 1, and have a line at each whole number. */
export function plot(curves: readonly Curve[], xName: string, yName: string): string {
  const all = curves.flatMap(({ points }) => points);
  const [xEnd, yEnd] = [0, 1].map((axis) => Math.ceil(Math.max(...all.map((point) => point[axis]))));
  const xOf = (x: number): number => LEFT + (x / xEnd) * (RIGHT - LEFT);
  const yOf = (y: number): number => BOTTOM - ((y - 1) / (yEnd - 1)) * (BOTTOM - TOP);
  const label = (x: number, y: number, text: string, anchor = "middle", fill?: string): string =>
    svgText({ x, y, "font-size": 13, "text-anchor": anchor, fill }, text);
  let body = label((LEFT + RIGHT) / 2, HEIGHT - 12, xName) + label(12, 22, yName, "start");
  for (let x = 0; x <= xEnd; x++) body += label(xOf(x), BOTTOM + 18, String(x));
  for (let y = 1; y <= yEnd; y++) {
    body += svgElement("line", { x1: LEFT, x2: RIGHT, y1: yOf(y), y2: yOf(y), stroke: "#dde0e5" });
    body += label(LEFT - 10, yOf(y) + 4, String(y), "end");
  }
  for (const [index, { name, points }] of curves.entries()) {
    const [color, placed] = [COLORS[index], points.map(([x, y]) => [xOf(x), yOf(y)])];
    const line = placed.map((point) => point.map((value) => value.toFixed(1)).join()).join(" ");
    body += svgElement("polyline", { points: line, fill: "none", stroke: color, "stroke-width": 2 });
    for (const [cx, cy] of placed) body += svgElement("circle", { cx, cy, r: 3, fill: color });
    body += label(RIGHT, TOP + 22 + 18 * index, name, "end", color);
  }
  return svgDocument(WIDTH, HEIGHT, `${yName} against time`, body);
}
