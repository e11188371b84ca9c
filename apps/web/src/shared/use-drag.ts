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

function spotAt({ clientX, clientY }: PointerEvent): Spot | undefined {
  const { grid, cell } =
    document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]")?.dataset ?? {};
  return grid === undefined ? undefined : { grid, cell: Number(cell) };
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
        const over = spotAt(event);
        hasDragged.current ||= over?.grid !== from.grid || over.cell !== from.cell;
        drag.onMove(over, event);
      };
      const onEnd = (event: PointerEvent): void => {
        listening.abort();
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
