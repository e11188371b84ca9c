// A floor on a canvas, for where it is only looked at: too large to lay, in Check, or as a thumbnail.
import { type Fate, fatesOf } from "@gridwright/grinder";
import {
  type Color,
  type Grid,
  INK,
  paintAsPixels,
  prepare,
  strokeEdged,
  type Viewport,
} from "../shared/canvas.js";
import { cellsOf, EMPTY, SIGNS } from "./belts.js";

/** Smaller cells are plain squares, with no arrow. */
const MIN_DRAWN_SIDE = 9;
/** The least radius of the ring round a fault, so that it shows on a floor of any size. */
const MIN_RING = 12;
const FAULT: Color = [192, 22, 38];
const GRINDER: Color = [62, 70, 88];
const BARE: Color = [226, 230, 237];
/** A belt that drains has a blue for each direction, so that a floor too large for arrows still shows how it runs. */
const BLUES: Readonly<Record<string, Color>> = {
  U: [205, 220, 252],
  R: [176, 198, 248],
  D: [146, 175, 243],
  L: [118, 154, 236],
};
const COLORS: Readonly<Record<Exclude<Fate, "drains">, Color>> = {
  loops: FAULT,
  falls: FAULT,
  lost: [250, 214, 217],
  open: [205, 211, 221],
};

export interface Painted extends Grid {
  readonly cells: string;
  readonly fates: readonly Fate[];
}

/** `floor` may be a wrong answer, with a second grinder, where ways then end as they would at an empty cell. */
export function paintedOf({ rows, cols }: Grid, floor: string): Painted {
  const withOneGrinder = floor.replaceAll("*", (_, at) => (at === cols - 1 ? "*" : EMPTY));
  return { rows, cols, cells: cellsOf(floor), fates: fatesOf(withOneGrinder).flat() };
}

export function paint(
  canvas: HTMLCanvasElement,
  floor: Painted,
  viewport: Viewport,
  ringed?: { readonly row: number; readonly col: number },
): void {
  const { cols, cells, fates } = floor;
  const { side } = viewport;
  const { context, inView } = prepare(canvas, floor, viewport) ?? {};
  if (!context || !inView) return;
  function colorAt(cell: number): Color {
    if (cells[cell] === "*") return GRINDER;
    if (cells[cell] === EMPTY) return BARE;
    const fate = fates[cell];
    return fate === "drains" ? BLUES[cells[cell]] : COLORS[fate];
  }
  if (side < MIN_DRAWN_SIDE) paintAsPixels(context, floor, side, colorAt);
  else {
    Object.assign(context, {
      font: `${0.7 * side}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const row of inView.rows) {
      for (const col of inView.cols) {
        const color = colorAt(row * cols + col);
        context.fillStyle = `rgb(${color})`;
        context.fillRect(col * side + 0.5, row * side + 0.5, side - 1, side - 1);
        context.fillStyle = color === FAULT || color === GRINDER ? "#fff" : INK;
        context.fillText(SIGNS[cells[row * cols + col]] ?? "", (col + 0.5) * side, (row + 0.53) * side);
      }
    }
  }
  if (!ringed) return;
  context.beginPath();
  context.arc(
    (ringed.col + 0.5) * side,
    (ringed.row + 0.5) * side,
    Math.max(MIN_RING, 0.48 * side),
    0,
    2 * Math.PI,
  );
  strokeEdged(context, `rgb(${FAULT})`, 3);
}
