import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Grid, Viewport } from "./canvas.js";

/** The side of a thumbnail, in pixels. */
export const THUMBNAIL = 64;

interface Props {
  readonly grid: Grid;
  readonly paint: (canvas: HTMLCanvasElement, viewport: Viewport) => void;
}

/** A whole board, small. It is painted once, after the dialog that holds it has opened and given it a size. */
export function Thumbnail({ grid: { rows, cols }, paint }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = THUMBNAIL / Math.max(rows, cols);
  useEffect(() => {
    if (canvas.current) paint(canvas.current, { side, left: 0, top: 0 });
  }, []);
  return <canvas ref={canvas} style={{ width: Math.ceil(side * cols), height: Math.ceil(side * rows) }} />;
}
