import type { JSX } from "preact";
import { useRef } from "preact/hooks";

/** A cell of some `CellGrid`. */
export interface Spot {
  readonly grid: string;
  readonly cell: number;
}

/** One drag's listeners. It is a drag, and no press, once the pointer has left the cell where it went down. */
export interface Drag {
  onMove(over: Spot | undefined, event: PointerEvent): void;
  /** `over` is undefined off the grids, and null if it was only a press, or the browser has taken it over. */
  onEnd?(over: Spot | undefined | null): void;
}

/** It goes by the grid's own box, so that a point on the line between two cells is in one of them. */
function spotAt({ clientX, clientY }: PointerEvent): Spot | undefined {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-grid]");
  if (!element) return undefined;
  const { grid = "", rows, cols } = element.dataset;
  const { left, top, width, height } = element.getBoundingClientRect();
  const lineAt = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  const row = lineAt((clientY - top) / height, Number(rows));
  const col = lineAt((clientX - left) / width, Number(cols));
  return { grid, cell: row * Number(cols) + col };
}

/** Handlers for the element round some grids, by which mouse, pen and finger all drag. */
export function useDrag(start: (from: Spot) => Drag | undefined): JSX.HTMLAttributes<HTMLDivElement> {
  const hasDragged = useRef(false);
  return {
    onPointerDown(down) {
      hasDragged.current = false;
      const from = down.button === 0 && down.isPrimary ? spotAt(down) : undefined;
      const drag = from && start(from);
      if (!from || !drag) return;
      const listening = new AbortController();
      const onMove = (event: PointerEvent): void => {
        // A quick drag passes several cells between two events.
        for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) {
          const over = spotAt(point);
          hasDragged.current ||= over?.grid !== from.grid || over.cell !== from.cell;
          drag.onMove(over, point);
        }
      };
      const onEnd = (event: PointerEvent): void => {
        listening.abort();
        if (event.type === "pointerup") onMove(event);
        drag.onEnd?.(hasDragged.current && event.type === "pointerup" ? spotAt(event) : null);
      };
      addEventListener("pointermove", onMove, listening);
      addEventListener("pointerup", onEnd, listening);
      addEventListener("pointercancel", onEnd, listening);
    },
    // A click by the keyboard has no detail.
    onClickCapture: (event) => hasDragged.current && event.detail > 0 && event.stopPropagation(),
  };
}
