import type { Puzzle } from "@gridwright/grinder";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../shared/controls.js";
import { useZoom, Zoomed } from "../shared/zoom.js";
import { paint, paintedOf } from "./paint.js";

interface Props {
  readonly puzzle: Puzzle;
  readonly floor: string;
  readonly name: string;
  /** The checker's reason for a no. */
  readonly reason?: string;
}

/** The cell that the checker's reason names, if it names one. */
function cellNamedIn(reason = ""): { row: number; col: number } | undefined {
  const [, row, col] = /at row (\d+), column (\d+)/.exec(reason) ?? [];
  return row ? { row: Number(row) - 1, col: Number(col) - 1 } : undefined;
}

/** A floor to look at, which can be zoomed, with a ring round its fault. */
export function FloorPicture({ puzzle, floor, name, reason }: Props): JSX.Element {
  const zoom = useZoom(puzzle.rows, puzzle.cols);
  const { side, left, top, width, height } = zoom;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useMemo(() => paintedOf(puzzle, floor), [puzzle, floor]);
  const fault = cellNamedIn(reason);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, painted, zoom, fault);
  }, [painted, reason, side, left, top, width, height]);
  return (
    <Zoomed
      zoom={zoom}
      caption={
        fault &&
        zoom.isNeeded && <Button onClick={() => zoom.zoomTo(fault.row, fault.col)}>Go to the fault</Button>
      }
    >
      <canvas
        ref={canvas}
        style={{ width, height }}
        tabIndex={0}
        aria-label={`${name}, ${puzzle.rows} by ${puzzle.cols}`}
      />
    </Zoomed>
  );
}
