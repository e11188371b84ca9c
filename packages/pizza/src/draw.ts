import { svgElement, svgText } from "@gridwright/io-core";
import type { Pattern } from "./pattern.js";
import { ANY, isWild, type Kind, kindName } from "./pieces.js";
import { SAUCE_COLORS } from "./style.js";

/** A cell's side, in the units of the shapes below. */
export const CELL = 40;
const INK = "#1f2430";

function polygon(corners: number, radius: number, turn: number, dent = radius): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    const reach = corner % 2 ? dent : radius;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

const CIRCLE = "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0Z";
/** One outline for each topping, around the origin. */
const outlineOf = (topping: number): string =>
  [
    CIRCLE,
    polygon(4, 19, 0.5),
    "M0-17L18 13H-18Z",
    polygon(4, 17.5, 0),
    polygon(6, 16.5, 0.5),
    polygon(16, 17.5, 0, 13),
    "M-14-14H14V6L0 17L-14 6Z",
    "M-8-16H8V-8H16V8H8V16H-8V8H-16V-8H-8Z",
  ][topping];

/** A piece centred on (`x`, `y`): its sauce is its colour and its topping its shape. A wildcard is white, or dashed. */
export function drawPiece(kind: Kind, x: number, y: number): string {
  const shape = svgElement("path", {
    d: kind.topping === ANY ? "M-8-14H8q7 0 7 7V7q0 7-7 7H-8q-7 0-7-7V-7q0-7 7-7Z" : outlineOf(kind.topping),
    fill: kind.sauce === ANY ? "#fff" : SAUCE_COLORS[kind.sauce],
    stroke: INK,
    "stroke-width": 1.2,
    "stroke-linejoin": "round",
    "stroke-dasharray": kind.topping === ANY ? "2.5 2.5" : undefined,
  });
  const baseline = kind.topping === 2 ? 8 : 4.5;
  const label = svgText(
    { y: baseline, "text-anchor": "middle", "font-size": 12.5, "font-weight": 600, fill: INK },
    kindName(kind),
  );
  return svgElement("g", { transform: `translate(${x} ${y})` }, shape + label);
}

export function drawCell(row: number, col: number, fill = "#eceff4", stroke = "#c5cbd6"): string {
  return svgElement("rect", {
    x: col * CELL + 1,
    y: row * CELL + 1,
    width: CELL - 2,
    height: CELL - 2,
    rx: 5,
    fill,
    stroke,
    "stroke-width": 1.2,
  });
}

/** A clue's cells from the origin. The subject's is green, or red and crossed out. */
export function drawPattern({ cells }: Pattern): string {
  const drawn = cells.map((cell) => {
    const [x, y] = [(cell.col + 0.5) * CELL, (cell.row + 0.5) * CELL];
    const piece = svgElement("g", { transform: `translate(${x} ${y}) scale(.85)` }, drawPiece(cell, 0, 0));
    if (cell.role === "R") return drawCell(cell.row, cell.col) + (isWild(cell) ? "" : piece);
    if (cell.role === "H") return drawCell(cell.row, cell.col, "#35a863", "#16733a") + piece;
    const d = `M${x - 16} ${y - 16}l32 32m0-32l-32 32`;
    const cross = svgElement("path", { d, stroke: "#d11a2a", "stroke-width": 4, "stroke-linecap": "round" });
    return drawCell(cell.row, cell.col, "#ffe3e5", "#d11a2a") + cross + piece;
  });
  return drawn.join("");
}
