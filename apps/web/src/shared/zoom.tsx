import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls.js";
import { useSize } from "./use-size.js";

/** The largest side of a tile on a small board, in CSS pixels. */
const LARGEST = 170;
/** The largest side that zoom gives. */
const LARGEST_ZOOMED = 64;
/** The side that a thin board starts with. */
const THIN_START = 44;
/** The side at which one cell is looked at. */
const READABLE = 28;
const STEP = 1.6;
/** A board is thin if one side is this many times the other. */
const THIN = 5;

export interface Zoom {
  /** For the element that scrolls. */
  readonly frame: RefObject<HTMLDivElement>;
  readonly rows: number;
  readonly cols: number;
  readonly side: number;
  /** The part of the board that is in view. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Whether the board has so many tiles that they can be too small for a finger. */
  readonly isNeeded: boolean;
  /** Undefined where there is no further to go. */
  readonly zoomIn?: () => void;
  readonly zoomOut?: () => void;
  /** Puts a cell in the middle of the view, large enough to be read. */
  readonly zoomTo: (row: number, col: number) => void;
  readonly onScroll: () => void;
}

export function useZoom(rows: number, cols: number): Zoom {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  // The side that was asked for, and the point, in cells, that is to be in the middle.
  const [chosen, setChosen] = useState<{ side: number; x: number; y: number }>();
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const fits = [room.width / cols, room.height / rows];
  const whole = Math.min(LARGEST, ...fits.map((fit) => Math.floor(4 * fit) / 4));
  const isThin = Math.max(rows / cols, cols / rows) >= THIN;
  const side = Math.max(1, whole, chosen?.side ?? (isThin ? Math.min(THIN_START, Math.max(...fits)) : 0));
  const width = Math.min(room.width, side * cols);
  const height = Math.min(room.height, side * rows);

  const onScroll = (): void =>
    setScroll({ left: frame.current?.scrollLeft ?? 0, top: frame.current?.scrollTop ?? 0 });
  useLayoutEffect(() => {
    if (chosen) frame.current?.scrollTo(chosen.x * side - width / 2, chosen.y * side - height / 2);
    onScroll();
  }, [chosen]);
  const zoomBy = (factor: number) => (): void =>
    setChosen({
      side: Math.min(LARGEST_ZOOMED, side * factor),
      x: (scroll.left + width / 2) / side,
      y: (scroll.top + height / 2) / side,
    });
  return {
    frame,
    rows,
    cols,
    side,
    ...scroll,
    width,
    height,
    isNeeded: Math.max(rows, cols) > 7,
    zoomIn: side < LARGEST_ZOOMED ? zoomBy(STEP) : undefined,
    zoomOut: side > whole ? zoomBy(1 / STEP) : undefined,
    zoomTo: (row, col) => setChosen({ side: Math.max(side, READABLE), x: col + 0.5, y: row + 0.5 }),
    onScroll,
  };
}

interface Props {
  readonly zoom: Zoom;
  /** What stands beside the zoom's buttons. */
  readonly caption: ComponentChildren;
  /** A canvas of the zoom's width and height. */
  readonly children: ComponentChildren;
}

/** A board that scrolls, and on a large one the buttons that zoom it. */
export function Zoomed({ zoom, caption, children }: Props): JSX.Element {
  const { frame, rows, cols, side, isNeeded, zoomIn, zoomOut, onScroll } = zoom;
  return (
    <div class="zoomed">
      <div class="frame" ref={frame} onScroll={onScroll}>
        <div style={{ width: side * cols, height: side * rows }}>{children}</div>
      </div>
      <div class={isNeeded ? "spread" : "unseen"}>
        <div>{caption}</div>
        {isNeeded && (
          <>
            <Button label="Zoom out" onClick={zoomOut ?? false}>
              −
            </Button>
            <Button label="Zoom in" onClick={zoomIn ?? false}>
              +
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
