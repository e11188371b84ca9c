import { type Move, type Puzzle, tileColor } from "@gridwright/rotation";

const [INK, HINT_COLOR] = ["#1f2430", "#c2185b"];
/** Smaller numbers cannot be read, in CSS pixels. */
const MIN_FONT_SIZE = 7;
/** How much of its colour a tile keeps when it is at home, among others that are not. */
const PALENESS = 0.4;

/** By tile: its colour, and the pale one. */
export type Colors = ReadonlyMap<number, readonly [string, string]>;

export function colorsOf(puzzle: Puzzle): Colors {
  const sorted = [...puzzle.tiles].sort((a, b) => a - b);
  const homes = new Map([...sorted.entries()].reverse().map(([home, tile]) => [tile, home]));
  return new Map(
    [...homes].map(([tile, home]) => {
      const color = tileColor(puzzle, home + 1);
      return [
        tile,
        [`rgb(${color})`, `rgb(${color.map((channel) => Math.round(245 + PALENESS * (channel - 245)))})`],
      ];
    }),
  );
}

export interface Frame {
  readonly board: Puzzle;
  readonly colors: Colors;
  /** By cell. Undefined on a sorted board. */
  readonly strays?: readonly boolean[];
  /** In CSS pixels: a tile's side, and how far the board is scrolled. */
  readonly side: number;
  readonly left: number;
  readonly top: number;
  /** The move that is still turning, and the part of it that is left, from 1 to 0. */
  readonly turning?: { readonly move: Move; readonly left: number };
  /** The block that a press would turn, and the one that a hint names. */
  readonly cursor?: Move;
  readonly hint?: Move;
}

/** Paints the part of the board that is in view. */
export function paint(canvas: HTMLCanvasElement, frame: Frame): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const { board, side, left, top, turning, cursor, hint } = frame;
  const { rows, cols, block = 2 } = board;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
    Math.round(length * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-left, -top);
  const fontSize = side * Math.min(0.38, 1.4 / String(rows * cols).length);
  Object.assign(context, {
    font: `600 ${fontSize}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  const isTurning = (row: number, col: number): boolean =>
    turning !== undefined &&
    [row - turning.move.row, col - turning.move.col].every((offset) => offset >= 0 && offset < block);
  const isNumbered = fontSize >= MIN_FONT_SIZE;
  for (
    let row = Math.max(0, Math.floor(top / side));
    row < Math.min(rows, (top + canvas.clientHeight) / side);
    row++
  )
    for (
      let col = Math.max(0, Math.floor(left / side));
      col < Math.min(cols, (left + canvas.clientWidth) / side);
      col++
    )
      if (!isTurning(row, col)) paintTile(context, frame, row, col, isNumbered);
  if (turning) {
    const [x, y] = [turning.move.col, turning.move.row].map((corner) => (corner + block / 2) * side);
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
  if (cursor) markBlock(context, side, block, cursor, INK);
  if (hint) markBlock(context, side, block, hint, HINT_COLOR);
}

/** `tilt` keeps the number upright while its block turns. */
function paintTile(
  context: CanvasRenderingContext2D,
  { board, colors, strays, side }: Frame,
  row: number,
  col: number,
  isNumbered: boolean,
  tilt = 0,
): void {
  const cell = row * board.cols + col;
  const gap = side < 8 ? 0 : Math.max(1, side / 20);
  const [x, y] = [col * side + gap / 2, row * side + gap / 2];
  context.fillStyle = colors.get(board.tiles[cell])?.[+(strays?.[cell] === false)] ?? INK;
  if (side < 5) {
    context.fillRect(x, y, side, side);
    return;
  }
  context.beginPath();
  context.roundRect(x, y, side - gap, side - gap, side / 8);
  context.fill();
  context.fillStyle = INK;
  // A dot marks a stray tile for those who cannot tell the colours apart.
  if (strays?.[cell]) {
    context.beginPath();
    context.arc(x + 0.15 * side, y + 0.15 * side, Math.max(1.5, side / 22), 0, 2 * Math.PI);
    context.fill();
  }
  if (!isNumbered && !board.facings) return;
  context.save();
  context.translate((col + 0.5) * side, (row + 0.5) * side);
  context.rotate(board.facings ? (-board.facings[cell] * Math.PI) / 2 : tilt);
  if (board.facings)
    context.fill(new Path2D(`M0 ${-0.42 * side}l${0.13 * side} ${0.15 * side}h${-0.26 * side}z`));
  if (isNumbered) context.fillText(String(board.tiles[cell]), 0, side * 0.03);
  context.restore();
}

/** A frame round the block, and an arrow at its centre. */
function markBlock(
  context: CanvasRenderingContext2D,
  side: number,
  block: number,
  { row, col, clockwise }: Move,
  color: string,
): void {
  const line = Math.max(2, side / 26);
  const radius = Math.max(6, side / 9);
  context.save();
  Object.assign(context, { strokeStyle: color, lineWidth: line, lineCap: "round", fillStyle: "#fff" });
  context.translate((col + block / 2) * side, (row + block / 2) * side);
  context.beginPath();
  context.roundRect(
    (line - block * side) / 2,
    (line - block * side) / 2,
    block * side - line,
    block * side - line,
    side / 8,
  );
  context.stroke();
  // An odd block has a tile at its centre, which the arrow must not hide.
  if (block % 2) context.translate(side / 2, -side / 2);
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
