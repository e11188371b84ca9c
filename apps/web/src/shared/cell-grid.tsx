import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ARROWS } from "./browser.js";

export interface CellLook {
  readonly label: string;
  readonly class?: string;
  readonly pressed?: boolean;
  readonly content?: ComponentChildren;
}

interface Props {
  readonly rows: number;
  readonly cols: number;
  /** What it is called. In small letters that is also its class, and the `grid` of its cells for `useDrag`. */
  readonly name: string;
  readonly look: (cell: number) => CellLook;
  /** It does not get the second click of a double click, which would take back the first. */
  readonly onPress: (cell: number) => void;
  readonly onDoubleClick?: (cell: number) => void;
  /** Gets each key first, and says whether it has used it. */
  readonly onKey?: (event: KeyboardEvent, cell: number) => boolean;
}

/** Buttons that are one stop for Tab, and that the arrow keys move among. */
export function CellGrid({ rows, cols, name, look, onPress, onDoubleClick, onKey }: Props): JSX.Element {
  const [focus, setFocus] = useState(0);
  const latest = useRef<number>();
  function onClick({ detail }: MouseEvent, cell: number): void {
    // A browser also counts two quick taps that are only near each other.
    if (detail > 1 && latest.current === cell) onDoubleClick?.(cell);
    else onPress(cell);
    latest.current = cell;
  }
  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLButtonElement>, cell: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (onKey?.(event, cell)) event.preventDefault();
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next =
      ((Math.floor(cell / cols) + step[0] + rows) % rows) * cols + ((cell + step[1] + cols) % cols);
    event.currentTarget.parentElement?.querySelectorAll("button")[next].focus();
  }
  return (
    <fieldset
      class={`cell-grid ${name.toLowerCase()}`}
      style={{ "--rows": rows, "--cols": cols }}
      aria-label={name}
      data-grid={name.toLowerCase()}
      data-rows={rows}
      data-cols={cols}
    >
      {Array.from({ length: rows * cols }, (_, cell) => {
        const { label, class: className, pressed, content } = look(cell);
        return (
          <button
            type="button"
            key={cell}
            class={className}
            aria-label={label}
            aria-pressed={pressed}
            tabIndex={cell === focus % (rows * cols) ? 0 : -1}
            onFocus={() => setFocus(cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onClick={(event) => onClick(event, cell)}
          >
            {content}
          </button>
        );
      })}
    </fieldset>
  );
}
