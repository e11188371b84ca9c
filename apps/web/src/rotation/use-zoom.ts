import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../shared/use-size.js";

/** The largest side of a tile on a small board, in CSS pixels. */
const LARGEST = 170;
/** The largest side that zoom gives. */
const LARGEST_ZOOMED = 64;
/** The side that a thin board starts with. */
const THIN_START = 44;
const STEP = 1.6;
/** A board is thin if one side is this many times the other. */
const THIN = 5;

export interface Zoom {
  /** For the element that scrolls. */
  readonly frame: RefObject<HTMLDivElement>;
  readonly side: number;
  /** The part of the board that is in view. */
  readonly width: number;
  readonly height: number;
  /** Whether the board has so many tiles that they can be too small for a finger. */
  readonly isNeeded: boolean;
  /** Undefined where there is no further to go. */
  readonly zoomIn?: () => void;
  readonly zoomOut?: () => void;
}

export function useZoom(rows: number, cols: number): Zoom {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const [chosen, setChosen] = useState<number>();
  const centre = useRef<[number, number]>();
  const fits = [room.width / cols, room.height / rows];
  const whole = Math.min(LARGEST, ...fits.map((fit) => Math.floor(4 * fit) / 4));
  const isThin = Math.max(rows / cols, cols / rows) >= THIN;
  const side = Math.max(1, whole, chosen ?? (isThin ? Math.min(THIN_START, Math.max(...fits)) : 0));
  const width = Math.min(room.width, side * cols);
  const height = Math.min(room.height, side * rows);

  useLayoutEffect(() => {
    if (centre.current)
      frame.current?.scrollTo(centre.current[0] * side - width / 2, centre.current[1] * side - height / 2);
    centre.current = undefined;
  }, [side]);
  const zoomBy = (factor: number) => (): void => {
    const { scrollLeft = 0, scrollTop = 0 } = frame.current ?? {};
    centre.current = [(scrollLeft + width / 2) / side, (scrollTop + height / 2) / side];
    setChosen(Math.min(LARGEST_ZOOMED, side * factor));
  };
  return {
    frame,
    side,
    width,
    height,
    isNeeded: Math.max(rows, cols) > 7,
    zoomIn: side < LARGEST_ZOOMED ? zoomBy(STEP) : undefined,
    zoomOut: side > whole ? zoomBy(1 / STEP) : undefined,
  };
}
