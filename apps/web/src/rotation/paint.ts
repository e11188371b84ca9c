import { type Move, type Puzzle, tileColor } from "@gridwright/rotation";
import { type Color, INK, type InView, paintAsPixels, prepare, type Viewport } from "../shared/canvas.js";
import { isSameMove } from "./lines.js";
import { frameBlock, lightArrow, paintPivots, ringCell } from "./paint-marks.js";

const HINT_COLOR = "#c2185b";
/** Smaller numbers cannot be read, in CSS pixels. */
const MIN_FONT_SIZE = 7;
/** Smaller tiles are plain squares, painted all at once. */
const MIN_DRAWN_SIDE = 18;
/** How much of its colour a tile keeps when it is at home, among others that are not. */
const PALENESS = 0.4;

/** By tile: its colour, and the pale one. */
export type Colors = readonly (readonly [Color, Color])[];

export function colorsOf(puzzle: Puzzle): Colors {
  const colors: [Color, Color][] = [];
  for (const [home, tile] of puzzle.tiles.toSorted((a, b) => a - b).entries()) {
    const color = tileColor(puzzle, home + 1);
    colors[tile] ??= [color, color.map((channel) => Math.round(245 + PALENESS * (channel - 245)))];
  }
  return colors;
}

function colorAt({ board, colors, strays }: Frame, cell: number): Color {
  const [astray, atHome] = colors[board.tiles[cell]];
  return strays?.[cell] === false ? atHome : astray;
}

export interface Frame extends Viewport {
  readonly board: Puzzle;
  readonly colors: Colors;
  /** By cell. Undefined on a sorted board. */
  readonly strays?: readonly boolean[];
  /** The move that is still turning, and the part of it that is left, from 1 to 0. */
  readonly turning?: { readonly move: Move; readonly left: number };
  /** Whether the board can be played, and so shows where to press. */
  readonly hasPivots: boolean;
  /** The block that a press would turn, and the one that a hint names. */
  readonly cursor?: Move;
  readonly hint?: Move;
  /** The tiles that a step of the method is about. */
  readonly ringed?: readonly number[];
}

const fontSizeOf = ({ board, side }: Frame): number =>
  side * Math.min(0.36, 1.3 / String(board.tiles.length).length);

/** Paints the part of the board that is in view. */
export function paint(canvas: HTMLCanvasElement, frame: Frame): void {
  const { board, side, cursor, hint } = frame;
  const { context, inView } = prepare(canvas, board, frame) ?? {};
  if (!context || !inView) return;
  const isDrawn = side >= MIN_DRAWN_SIDE && (fontSizeOf(frame) >= MIN_FONT_SIZE || board.facings);
  if (isDrawn) paintTiles(context, frame, inView);
  else paintAsPixels(context, board, side, (cell) => colorAt(frame, cell));
  const mark = (draw: typeof frameBlock): void => {
    if (hint) draw(context, side, board, hint, HINT_COLOR);
    if (cursor && !isSameMove(cursor, hint)) draw(context, side, board, cursor, INK);
  };
  mark(frameBlock);
  if (!frame.turning)
    for (const tile of frame.ringed ?? []) ringCell(context, side, board, board.tiles.indexOf(tile));
  if (frame.hasPivots && isDrawn) paintPivots(context, side, board, inView);
  mark(lightArrow);
}

function paintTiles(context: CanvasRenderingContext2D, frame: Frame, inView: InView): void {
  const { board, side, turning } = frame;
  const { block = 2 } = board;
  const fontSize = fontSizeOf(frame);
  Object.assign(context, {
    font: `600 ${fontSize}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  const isTurning = (row: number, col: number): boolean =>
    turning !== undefined &&
    [row - turning.move.row, col - turning.move.col].every((offset) => offset >= 0 && offset < block);
  const isNumbered = fontSize >= MIN_FONT_SIZE;
  for (const row of inView.rows)
    for (const col of inView.cols) if (!isTurning(row, col)) paintTile(context, frame, row, col, isNumbered);
  if (turning) {
    const x = (turning.move.col + block / 2) * side;
    const y = (turning.move.row + block / 2) * side;
    const angle = ((turning.move.clockwise ? -1 : 1) * turning.left * Math.PI) / 2;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.translate(-x, -y);
    for (let index = 0; index < block * block; index++)
      paintTile(
        context,
        frame,
        turning.move.row + Math.floor(index / block),
        turning.move.col + (index % block),
        isNumbered,
        -angle,
      );
    context.restore();
  }
}

/** `tilt` keeps the number upright while its block turns. */
function paintTile(
  context: CanvasRenderingContext2D,
  frame: Frame,
  row: number,
  col: number,
  isNumbered: boolean,
  tilt = 0,
): void {
  const { board, strays, side } = frame;
  const cell = row * board.cols + col;
  const gap = Math.max(1, side / 20);
  const x = col * side + gap / 2;
  const y = row * side + gap / 2;
  context.fillStyle = `rgb(${colorAt(frame, cell)})`;
  context.beginPath();
  context.roundRect(x, y, side - gap, side - gap, side / 8);
  context.fill();
  context.fillStyle = INK;
  // A dot marks a stray tile for those who cannot tell the colours apart.
  if (strays?.[cell]) {
    context.beginPath();
    context.arc(
      x + 0.11 * side,
      y + (board.facings ? 0.28 : 0.47) * side,
      Math.max(1.5, side / 34),
      0,
      2 * Math.PI,
    );
    context.fill();
  }
  if (!isNumbered && !board.facings) return;
  context.save();
  context.translate((col + 0.5) * side, (row + 0.5) * side);
  context.rotate(board.facings ? (-board.facings[cell] * Math.PI) / 2 : tilt);
  if (board.facings) {
    context.fill(new Path2D(`M0 ${-0.42 * side}l${0.13 * side} ${0.15 * side}h${-0.26 * side}z`));
    // A pivot may cover the arrow, but not the bar along the tile's top.
    context.fillRect(-0.38 * side, -0.45 * side, 0.76 * side, 0.035 * side);
  }
  if (isNumbered) context.fillText(String(board.tiles[cell]), 0, side * 0.03);
  context.restore();
}
