import { svgDocument, svgElement, svgParagraph, svgStyle, svgText, type Verdict } from "@gridwright/io-core";
import { DRAINS, FALLS, LOOPS } from "./drainage.js";
import type { Answer, Puzzle } from "./puzzle.js";
import { type Belts, describeScene, halfLaid } from "./scene.js";

const MAX_SIDE = 150;
/** The floor is drawn in units of which a cell has this many a side, and then scaled. */
const CELL = 40;
const MARGIN = 20;
const LINE_HEIGHT = 20;
const MIN_WIDTH = 360;
/** The colour of the streams that mobs flow along. */
const STREAM = "#b5dcf5";
/** The colour of a belt that drains. */
const ARROW = "#17608f";
/** The colour of the mobs and the grinder. */
const MOB = "#f08c00";
/** The colour of a belt that is at fault. */
const FAULT = "#d11a2a";
/** The colour of a belt that leads to a fault. */
const LOST_ARROW = "#a0a6b1";
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  U: [0, -1],
  R: [1, 0],
  D: [0, 1],
  L: [-1, 0],
};

/** Options for the picture. */
export interface SvgOptions {
  /** Whether mobs ride the belts, unless the viewer prefers less motion. The default is true. */
  readonly animate?: boolean;
  /** Without an answer: a half-laid floor to draw, with `.` where there is no belt. */
  readonly laid?: string;
  /** The checker's verdict on the answer. If it is a no, the caption gives its reason. */
  readonly verdict?: Verdict;
}

/**
 * The floor as arrows, on streams that widen towards the grinder. A wrong answer has its loops and falls in red.
 * Throws an `InputError` past 150 a side.
 *
 * @example renderSvg(puzzle, solve(puzzle), { animate: false })
 */
export function renderSvg(
  puzzle: Puzzle,
  answer?: Answer,
  { animate = true, laid, verdict }: SvgOptions = {},
): string {
  const {
    title,
    caption,
    isWrong,
    belts = answer || laid === undefined ? undefined : halfLaid(puzzle, laid),
  } = describeScene(puzzle, answer, MAX_SIDE, verdict);
  const { rows, cols } = puzzle;
  const side = Math.max(9, Math.min(56, 840 / Math.max(rows, cols)));
  const width = Math.max(MIN_WIDTH, cols * side + 2 * MARGIN);
  const top = MARGIN + LINE_HEIGHT + 8;
  const cells = Array.from({ length: rows + cols - 2 }, (_, line) =>
    line < rows - 1
      ? `M0 ${(line + 1) * CELL}h${cols * CELL}`
      : `M${(line - rows + 2) * CELL} 0v${rows * CELL}`,
  );
  const floor =
    svgElement("rect", { width: cols * CELL, height: rows * CELL, rx: 5, fill: "#f2f4f8" }) +
    svgElement("path", { d: cells.join(""), stroke: "#fff", "stroke-width": 2 }) +
    (belts ? drawBelts(belts, animate) : drawGrinder((cols - 0.5) * CELL, CELL / 2));
  const transform = `translate(${((width - cols * side) / 2).toFixed(1)} ${top}) scale(${(side / CELL).toFixed(4)})`;
  const bottom = top + rows * side;
  const note = svgParagraph(
    { x: width / 2, y: bottom + 12, width: width - MARGIN, size: 14, fill: isWrong ? FAULT : undefined },
    caption,
  );
  const words = svgText({ x: width / 2, y: MARGIN + 12, "font-weight": 600 }, title) + note.body;
  const body =
    svgElement(
      "g",
      { transform, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" },
      floor,
    ) + svgElement("g", { "text-anchor": "middle", "font-size": 14 }, words);
  return svgDocument(width, bottom + note.height + MARGIN, title, body);
}

/** Strokes of one style share one path, so a large floor is still a few elements. */
function drawBelts({ floor, fates, loads }: Belts, animate: boolean): string {
  const streams: string[] = [];
  const arrows: Record<string, string> = {};
  let faults = "";
  let rides = "";
  let grinders = "";
  for (let at = 0; at < fates.length; at++) {
    const x = (floor.colOf(at) + 0.5) * CELL;
    const y = (floor.rowOf(at) + 0.5) * CELL;
    if (floor.text[at] === "*") grinders += drawGrinder(x, y);
    if (!(floor.text[at] in STEPS)) continue;
    const [dx, dy] = STEPS[floor.text[at]];
    const ride = `M${x} ${y}l${dx * CELL} ${dy * CELL}`;
    const isFault = fates[at] === LOOPS || fates[at] === FALLS;
    if (isFault) faults += `M${x - 19} ${y - 19}h38v38h-38z`;
    if (fates[at] === DRAINS) {
      const thickness = Math.round(4 + 22 * Math.sqrt(loads[at] / (floor.rows * floor.cols)));
      streams[thickness] = (streams[thickness] ?? "") + ride;
    }
    if (fates[at] === DRAINS || fates[at] === LOOPS) rides += ride;
    const plainColor = fates[at] === DRAINS ? ARROW : LOST_ARROW;
    const color = isFault ? FAULT : plainColor;
    const pointAt = (along: number, across: number): string =>
      `${x + dx * along + dy * across} ${y + dy * along + dx * across}`;
    const head = `M${pointAt(2, -6)}L${pointAt(8, 0)}L${pointAt(2, 6)}`;
    arrows[color] = `${arrows[color] ?? ""}M${x - dx * 8} ${y - dy * 8}l${dx * 16} ${dy * 16}${head}`;
  }
  const style = svgStyle(
    (name) =>
      `@keyframes ${name}{to{stroke-dashoffset:-${CELL}px}}@media (prefers-reduced-motion:no-preference){.${name}{visibility:visible;animation:${name} 1.2s linear infinite}}`,
  );
  const mobs =
    style.element +
    svgElement("path", {
      class: style.name,
      d: rides,
      visibility: "hidden",
      stroke: MOB,
      "stroke-width": 9,
      "stroke-dasharray": `0.1 ${CELL - 0.1}`,
    });
  return [
    faults && svgElement("path", { d: faults, fill: "#ffdfe1" }),
    ...streams.map((d, thickness) => svgElement("path", { d, stroke: STREAM, "stroke-width": thickness })),
    animate ? mobs : "",
    ...Object.entries(arrows).map(([stroke, d]) => svgElement("path", { d, stroke, "stroke-width": 2.6 })),
    grinders,
  ].join("");
}

function drawGrinder(cx: number, cy: number): string {
  const teeth = {
    cx,
    cy,
    r: 14,
    stroke: "#343a46",
    "stroke-width": 6,
    "stroke-dasharray": 5.5,
    "stroke-linecap": "butt",
  };
  return (
    svgElement("circle", teeth) +
    svgElement("circle", { cx, cy, r: 9, fill: MOB, stroke: "#343a46", "stroke-width": 8 })
  );
}
