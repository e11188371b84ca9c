import { svgElement, svgText } from "@gridwright/io-core";
import type { Pattern } from "../model/pattern.js";
import { ANY, isWild, type Kind, kindName } from "../model/pieces.js";
import { SAUCES, TOPPINGS, type Topping } from "./menu.js";
import { FAULT_COLOR } from "./style.js";

/** A cell's side, in the units of the shapes below. */
export const CELL = 40;
const INK = "#1f2430";
/** Small enough for the cross to show at each corner. */
const CROSSED_SCALE = 0.76;

const CRUST = "#e9bd7c";

export const placed = (x: number, y: number, body: string, scale = 1): string =>
  svgElement(
    "g",
    { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale.toFixed(3)})` },
    body,
  );

/** The letters of a picture at this scale grow as it shrinks, so that they can still be read. */
export const labelSizeAt = (scale: number, leastPixels = 9): number =>
  Math.min(22, Math.max(12, leastPixels / scale));

/** A white rim sets it off from any sauce. */
function drawTopping({ outline, color, detail, detailColor, detailWidth }: Topping): string {
  return (
    svgElement("path", { d: outline, stroke: "#fff", "stroke-width": 3.4 }) +
    svgElement("path", { d: outline, fill: color, stroke: INK, "stroke-width": 0.9 }) +
    svgElement("path", { d: detail, fill: "none", stroke: detailColor, "stroke-width": detailWidth })
  );
}

/**
 * A pizza centred on (`x`, `y`), over its letters. With any topping it has only its sauce. With any sauce it is a
 * topping on a dotted plate.
 */
export function drawPiece(kind: Kind, x: number, y: number, labelSize = 12): string {
  const base =
    kind.sauce === ANY
      ? svgElement("circle", {
          r: 17.5,
          fill: "#fff",
          stroke: "#5b6372",
          "stroke-dasharray": "0.1 3",
          "stroke-width": 1.4,
        })
      : svgElement("circle", { r: 17.8, fill: CRUST, stroke: "#8a5a22", "stroke-width": 0.8 }) +
        svgElement("circle", { r: 15.2, fill: SAUCES[kind.sauce].color });
  // The larger the letters, the less room is left above them.
  const labelTop = 19 - labelSize;
  const room = 34 - labelSize;
  const top =
    kind.topping === ANY
      ? ""
      : placed(0, labelTop - room / 2, drawTopping(TOPPINGS[kind.topping]), room / 22);
  const width = 1.65 * labelSize;
  const label =
    svgElement("rect", { x: -width / 2, y: labelTop, width, height: labelSize, rx: 3, fill: "#fff" }) +
    svgText(
      {
        y: labelTop + 0.86 * labelSize,
        "text-anchor": "middle",
        "font-size": labelSize,
        "font-weight": 600,
        fill: INK,
      },
      kindName(kind),
    );
  const style = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svgElement("g", { transform: `translate(${x} ${y})`, ...style }, base + top + label);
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
    const piece = drawPiece(cell, 0, 0, labelSize && Math.min(24, labelSize / CROSSED_SCALE));
    return cross + placed((col + 0.5) * CELL, (row + 0.5) * CELL, piece, CROSSED_SCALE);
  });
  return drawGrid(height, width) + drawn.join("");
}
