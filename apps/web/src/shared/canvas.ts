// What the painters of rotation's board and of grinder's floor share.

/** In CSS pixels: a cell's side, and how far the board is scrolled. */
export interface Viewport {
  readonly side: number;
  readonly left: number;
  readonly top: number;
}

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

/** Red, green and blue, from 0 to 255. */
export type Color = readonly number[];

/** The rows and the columns that are in view. */
export type InView = Record<keyof Grid, number[]>;

export const INK = "#1f2430";

/** Clears the canvas, and sets it up to be painted in the pixels of the whole board. */
export function prepare(
  canvas: HTMLCanvasElement,
  { rows, cols }: Grid,
  { side, left, top }: Viewport,
): { context: CanvasRenderingContext2D; inView: InView } | undefined {
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-left, -top);
  const linesIn = (from: number, length: number, count: number): number[] =>
    [...new Array(count).keys()].filter((line) => (line + 1) * side > from && line * side < from + length);
  return {
    context,
    inView: { rows: linesIn(top, canvas.clientHeight, rows), cols: linesIn(left, canvas.clientWidth, cols) },
  };
}

/** One pixel for each cell, scaled up. Ten thousand shapes would take many frames. */
export function paintAsPixels(
  context: CanvasRenderingContext2D,
  { rows, cols }: Grid,
  side: number,
  colorAt: (cell: number) => Color,
): void {
  const image = new ImageData(cols, rows);
  image.data.fill(255);
  for (let cell = 0; cell < rows * cols; cell++) image.data.set(colorAt(cell), 4 * cell);
  const small = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
  small.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(small, 0, 0, cols * side, rows * side);
}

/** Strokes the present path with a white edge, so that it shows on any colour. `edge` is what that adds to its width. */
export function strokeEdged(
  context: CanvasRenderingContext2D,
  color: string,
  lineWidth: number,
  edge = 3,
): void {
  Object.assign(context, { strokeStyle: "#fff", lineWidth: lineWidth + edge });
  context.stroke();
  Object.assign(context, { strokeStyle: color, lineWidth });
  context.stroke();
}
