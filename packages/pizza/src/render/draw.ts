import { svgElement, svgText } from "@gridwright/io-core";
import type { Pattern } from "../model/pattern.js";
import { ANY, isWild, type Kind, kindName } from "../model/pieces.js";
import { FAULT_COLOR, SAUCE_COLORS } from "./style.js";

/** A cell's side, in the units of the shapes below. */
export const CELL = 40;
const INK = "#1f2430";
/** Small enough for the cross to show at each corner. */
const CROSSED_SCALE = 0.85;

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

/** A smear of sauce, which has no outline to be taken for a topping's. */
const SMEAR = "M-18-6q4.5-7 9-3t9 0t9 0t9 1V6q-4.5 7-9 3t-9 0t-9 0t-9-1Z";

export const placed = (x: number, y: number, body: string, scale = 1): string =>
  svgElement(
    "g",
    { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale.toFixed(3)})` },
    body,
  );

/** The letters of a picture at this scale grow as it shrinks, so that they can still be read. */
export const labelSizeAt = (scale: number): number => Math.min(22, Math.max(13, 9 / scale));

/**
 * A piece centred on (`x`, `y`): its sauce is its colour and its topping its shape. With any sauce it is white, and
 * with any topping it has no shape.
 */
export function drawPiece(kind: Kind, x: number, y: number, labelSize = 13): string {
  const isShapeless = kind.topping === ANY;
  const shape = svgElement("path", {
    d: isShapeless ? SMEAR : outlineOf(kind.topping),
    fill: kind.sauce === ANY ? "#fff" : SAUCE_COLORS[kind.sauce],
    stroke: isShapeless ? undefined : INK,
    // A large label crosses the outline, which must then be the fainter.
    "stroke-opacity": labelSize > 16 ? 0.4 : undefined,
    "stroke-width": 1.2,
    "stroke-linejoin": "round",
  });
  const baseline = 0.35 * labelSize + (kind.topping === 2 ? 3.5 : 0);
  const label = svgText(
    { y: baseline, "text-anchor": "middle", "font-size": labelSize, "font-weight": 600, fill: INK },
    kindName(kind),
  );
  return svgElement("g", { transform: `translate(${x} ${y})` }, shape + label);
}

export const drawPieceAt = (kind: Kind, row: number, col: number, labelSize?: number): string =>
  drawPiece(kind, (col + 0.5) * CELL, (row + 0.5) * CELL, labelSize);

export function drawGrid(rows: number, cols: number): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, index) => line((index + 1) * CELL)).join("");
  const d =
    lines(rows, (y) => `M1 ${y}H${cols * CELL - 1}`) + lines(cols, (x) => `M${x} 1V${rows * CELL - 1}`);
  const frame = { x: 1, y: 1, width: cols * CELL - 2, height: rows * CELL - 2, rx: 4 };
  return (
    svgElement("rect", { ...frame, fill: "#f6f7f9", stroke: "#5b6372", "stroke-width": 1.6 }) +
    (d && svgElement("path", { d, stroke: "#a4abb8" }))
  );
}

export function drawFault(row: number, col: number): string {
  const square = { x: col * CELL + 2, y: row * CELL + 2, width: CELL - 4, height: CELL - 4, rx: 3 };
  return svgElement("rect", { ...square, fill: "#ffc2c7", stroke: FAULT_COLOR, "stroke-width": 1.5 });
}

/** A clue as the rectangle that must lie on the board. A piece that may not be in its cell stands on a cross. */
export function drawPattern({ cells, height, width }: Pattern, labelSize?: number): string {
  const drawn = cells.map((cell) => {
    const { row, col, role } = cell;
    if (role !== "N") return isWild(cell) ? "" : drawPieceAt(cell, row, col, labelSize);
    const d = `M${col * CELL + 4} ${row * CELL + 4}l32 32m0-32l-32 32`;
    const cross = svgElement("path", {
      d,
      stroke: "#a80f1d",
      "stroke-width": 5.5,
      "stroke-linecap": "round",
    });
    const piece = drawPiece(cell, 0, 0, labelSize && labelSize / CROSSED_SCALE);
    return cross + placed((col + 0.5) * CELL, (row + 0.5) * CELL, piece, CROSSED_SCALE);
  });
  return drawGrid(height, width) + drawn.join("");
}
