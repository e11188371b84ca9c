import type { RefObject } from "preact";
import { type Inputs, useLayoutEffect } from "preact/hooks";

/** The pixels kept free above the row, where a table has its headings. */
const HEADROOM = 40;

/** Keeps the chosen row of a pane in view. Only the pane scrolls, and never the page, which may be in use for typing. */
export function useScrolledTo(pane: RefObject<HTMLElement>, selector: string, inputs: Inputs): void {
  useLayoutEffect(() => {
    const box = pane.current;
    const row = box?.querySelector<HTMLElement>(selector);
    if (box && row)
      box.scrollTop = Math.min(
        row.offsetTop - HEADROOM,
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
      );
  }, inputs);
}
