import type { Move, Puzzle } from "@gridwright/rotation";

const [INK, HINT_COLOR] = ["#1f2430", "#c2185b"];
/** Smaller numbers cannot be read, in CSS pixels. */
const MIN_FONT_SIZE = 7;

export interface Frame {
  readonly board: Puzzle;
  /** By tile, from 1. */
  readonly colors: readonly string[];
  /** For each tile that is still sliding, the cell that it left. */
  readonly origins: ReadonlyMap<number, number>;
  /** How far they have got, from 0 to 1. */
  readonly progress: number;
  /** The block that a press would turn, and the one that a hint names. */
  readonly cursor?: Move;
  readonly hint?: Move;
}

export function paint(
  canvas: HTMLCanvasElement,
  { board, colors, origins, progress, cursor, hint }: Frame,
): void {
  const context = canvas.getContext("2d");
  if (!context || canvas.clientWidth === 0) return;
  const { rows, cols, tiles } = board;
  const side = Math.max(2, Math.round((canvas.clientWidth * devicePixelRatio) / cols));
  if (canvas.width !== side * cols || canvas.height !== side * rows)
    Object.assign(canvas, { width: side * cols, height: side * rows });
  context.clearRect(0, 0, canvas.width, canvas.height);
  const fontSize = side * Math.min(0.38, 1.4 / String(tiles.length).length);
  const isNumbered = fontSize >= MIN_FONT_SIZE * devicePixelRatio;
  const gap = side < 8 ? 0 : Math.max(1, Math.round(side / 20));
  Object.assign(context, {
    font: `600 ${fontSize}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [cell, tile] of tiles.entries()) {
    const from = origins.get(tile) ?? cell;
    const x = side * ((from % cols) * (1 - progress) + (cell % cols) * progress);
    const y = side * (Math.floor(from / cols) * (1 - progress) + Math.floor(cell / cols) * progress);
    context.fillStyle = colors[tile];
    if (side > 30 * devicePixelRatio) {
      context.beginPath();
      context.roundRect(x + gap / 2, y + gap / 2, side - gap, side - gap, side / 8);
      context.fill();
    } else context.fillRect(x, y, side - gap, side - gap);
    if (!isNumbered) continue;
    context.fillStyle = INK;
    context.fillText(String(tile), x + side / 2, y + side * 0.52);
  }
  if (cursor) markBlock(context, side, cursor, INK);
  if (hint) markBlock(context, side, hint, HINT_COLOR);
}

/** A frame round the block, and an arrow at its centre. */
function markBlock(
  context: CanvasRenderingContext2D,
  side: number,
  { row, col, clockwise }: Move,
  color: string,
): void {
  const line = Math.max(2, side / 26);
  const radius = Math.max(6, side / 9);
  context.save();
  Object.assign(context, { strokeStyle: color, lineWidth: line, lineCap: "round", fillStyle: "#fff" });
  context.translate((col + 1) * side, (row + 1) * side);
  context.beginPath();
  context.roundRect(line / 2 - side, line / 2 - side, 2 * side - line, 2 * side - line, side / 8);
  context.stroke();
  context.beginPath();
  context.arc(0, 0, 1.9 * radius, 0, 2 * Math.PI);
  context.fill();
  context.scale(clockwise ? 1 : -1, 1);
  context.lineWidth = radius / 3.5;
  context.beginPath();
  context.arc(0, 0, radius, 0, 1.5 * Math.PI);
  context.stroke();
  context.fillStyle = color;
  context.fill(new Path2D(`M0 ${-1.55 * radius}v${1.1 * radius}l${0.8 * radius} ${-0.55 * radius}z`));
  context.restore();
}
