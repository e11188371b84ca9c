import type { JSX } from "preact";
import type { Desk } from "../model/desk.js";
import { Button } from "./controls.js";

export function UndoButtons({
  desk,
}: {
  readonly desk: Pick<Desk, "history" | "undo" | "redo">;
}): JSX.Element {
  const { undoLabel, redoLabel } = desk.history;
  return (
    <>
      <Button disabled={!undoLabel} title={undoLabel && `Undo ${undoLabel}`} onClick={() => desk.undo()}>
        Undo
      </Button>
      <Button disabled={!redoLabel} title={redoLabel && `Redo ${redoLabel}`} onClick={() => desk.redo()}>
        Redo
      </Button>
    </>
  );
}
