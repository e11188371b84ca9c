import type { Fate, Puzzle } from "@gridwright/grinder";
import type { JSX } from "preact";
import { CellGrid } from "../shared/cell-grid.js";
import { useDrag } from "../shared/use-drag.js";
import { cellsOf, EMPTY, NAMES, SIGNS, shortestWay, withCell, withTrack } from "./belts.js";
import type { Hint } from "./hint.js";

const FATES: Readonly<Record<Fate, string>> = {
  drains: ", drains",
  loops: ", on a loop",
  falls: ", falls off",
  lost: ", never arrives",
  open: "",
};

interface Props {
  readonly puzzle: Puzzle;
  readonly floor: string;
  readonly fates: readonly Fate[];
  readonly hint?: Hint;
  /** What a press lays. */
  readonly tool: string;
  /** Marks the way that there are too few belts for. */
  readonly isImpossible: boolean;
  /** Without it the floor is only to be looked at. The changes of one drag share their `gesture`. */
  readonly onChange?: (floor: string, gesture?: unknown) => void;
}

export function Floor({ puzzle, floor, fates, hint, tool, isImpossible, onChange }: Props): JSX.Element {
  const { rows, cols } = puzzle;
  const cells = cellsOf(floor);
  const way = isImpossible ? shortestWay(puzzle) : undefined;
  const lay = (cell: number, belt: string): void => {
    const laid = withCell(floor, cols, cell, belt);
    if (laid !== floor) onChange?.(laid);
  };
  const drag = useDrag((from) => {
    let laid = floor;
    let last = from.cell;
    return {
      onMove(over) {
        if (!over || over.cell === last) return;
        laid = withTrack(laid, cols, last, over.cell, tool === EMPTY);
        last = over.cell;
        onChange?.(laid, from);
      },
    };
  });

  function onKey({ key, shiftKey }: KeyboardEvent, cell: number): boolean {
    const letter = key.startsWith("Arrow") && shiftKey ? key[5] : key.toUpperCase();
    const erases = key === "Delete" || key === "Backspace";
    if (!erases && !/^[URDL]$/.test(letter)) return false;
    lay(cell, erases ? EMPTY : letter);
    return true;
  }

  return (
    <div class={`frame${onChange ? "" : " solution"}${Math.max(rows, cols) > 12 ? " large" : ""}`} {...drag}>
      <CellGrid
        rows={rows}
        cols={cols}
        name="Floor"
        look={(cell) => {
          const step = way?.get(cell);
          const state = cells[cell] === "*" ? "" : FATES[fates[cell]];
          const classes = [
            cells[cell] === "*" ? "goal" : fates[cell],
            step && (step.isMissing ? "missing" : "way"),
            hint?.cell === cell && "marked",
          ];
          return {
            label: `Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}: ${NAMES[cells[cell]]}${state}${step?.isMissing ? ", no belt is left for it" : ""}`,
            class: classes.filter(Boolean).join(" "),
            content:
              SIGNS[cells[cell]] ??
              (hint?.cell === cell ? <span class="ghost">{SIGNS[hint.belt]}</span> : undefined) ??
              (step && <span class="ghost">{step.isMissing ? "✕" : SIGNS[step.belt]}</span>),
          };
        }}
        onPress={(cell) => lay(cell, cells[cell] === tool ? EMPTY : tool)}
        onKey={onKey}
      />
    </div>
  );
}
