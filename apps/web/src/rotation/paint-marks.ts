// What is painted over the tiles: the pivots, and the frame round a chosen block.
import type { Move, Puzzle } from "@gridwright/rotation";
import { INK, type InView, strokeEdged } from "../shared/canvas.js";

/** On smaller tiles a pivot is only a dot, in CSS pixels. */
const MIN_ARROW_SIDE = 44;

const radiusOf = (side: number): number => Math.max(8, Math.min(21, side / 7));

/** An odd block has a tile at its centre, so its pivot stands below that tile's number. */
const pivotOf = (side: number, block: number, row: number, col: number): [x: number, y: number] => [
  (col + block / 2) * side,
  (row + block / 2 + 0.33 * (block % 2)) * side,
];

/** The arrow for clockwise stands to the right of the pivot, and the other to the left, where a press turns that way. */
function paintArrow(
  context: CanvasRenderingContext2D,
  radius: number,
  clockwise: boolean,
  color: string,
): void {
  const bend = 0.5 * radius;
  context.save();
  context.scale(clockwise ? 1 : -1, 1);
  context.translate(radius, 0.06 * radius);
  Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth: radius / 6, lineCap: "round" });
  context.beginPath();
  context.arc(0, 0, bend, 0, 1.5 * Math.PI);
  context.stroke();
  context.fill(new Path2D(`M0 ${-1.6 * bend}v${1.2 * bend}l${0.9 * bend} ${-0.6 * bend}z`));
  context.restore();
}

export function paintPivots(
  context: CanvasRenderingContext2D,
  side: number,
  { rows, cols, block = 2 }: Puzzle,
  inView: InView,
): void {
  const cornersOf = (lines: number[], count: number): number[] =>
    lines.map((line) => line - (block >> 1)).filter((corner) => corner >= 0 && corner + block <= count);
  const hasArrows = side >= MIN_ARROW_SIDE;
  const radius = hasArrows ? radiusOf(side) : side / 12;
  const reach = hasArrows ? 2 * radius : radius;
  for (const row of cornersOf(inView.rows, rows)) {
    for (const col of cornersOf(inView.cols, cols)) {
      context.save();
      context.translate(...pivotOf(side, block, row, col));
      Object.assign(context, { fillStyle: "#fff", strokeStyle: "#5b6372", lineWidth: 1 });
      context.beginPath();
      context.roundRect(-reach, -radius, 2 * reach, 2 * radius, radius);
      context.fill();
      context.moveTo(0, -radius);
      if (hasArrows) context.lineTo(0, radius);
      context.stroke();
      for (const clockwise of hasArrows ? [false, true] : []) paintArrow(context, radius, clockwise, INK);
      context.restore();
    }
  }
}

/** A frame round the block, edged in white so that it shows in either scheme. */
export function frameBlock(
  context: CanvasRenderingContext2D,
  side: number,
  { block = 2 }: Puzzle,
  { row, col }: Move,
  color: string,
): void {
  const line = Math.max(2, Math.min(5, side / 22));
  context.beginPath();
  context.roundRect(
    col * side + line / 2,
    row * side + line / 2,
    block * side - line,
    block * side - line,
    side / 8,
  );
  strokeEdged(context, color, line, 4);
}

/** A ring round the number of a tile to watch. It is no smaller on a tile that has no room for a number. */
export function ringCell(
  context: CanvasRenderingContext2D,
  side: number,
  { cols }: Puzzle,
  cell: number,
): void {
  const line = Math.max(2, side / 26);
  context.beginPath();
  context.arc(
    ((cell % cols) + 0.5) * side,
    (Math.floor(cell / cols) + 0.5) * side,
    Math.max(7, side * (side < MIN_ARROW_SIDE ? 0.46 : 0.31)),
    0,
    2 * Math.PI,
  );
  strokeEdged(context, INK, line);
}

/** The circle of a lit arrow. Among small tiles it covers other blocks, and at an edge it is moved onto the board. */
export function litArrowOf(
  side: number,
  { rows, cols, block = 2 }: Puzzle,
  { row, col, clockwise }: Move,
): { x: number; y: number; radius: number } {
  const radius = radiusOf(side);
  const [x, y] = pivotOf(side, block, row, col);
  const within = (at: number, lines: number): number => Math.max(radius, Math.min(lines * side - radius, at));
  return { x: within(clockwise ? x + radius : x - radius, cols), y: within(y, rows), radius };
}

/** Lights the half of the pivot that makes this turn. */
export function lightArrow(
  context: CanvasRenderingContext2D,
  side: number,
  board: Puzzle,
  move: Move,
  color: string,
): void {
  const { x, y, radius } = litArrowOf(side, board, move);
  context.save();
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.translate(move.clockwise ? x - radius : x + radius, y);
  paintArrow(context, radius, move.clockwise, "#fff");
  context.restore();
}
