import { grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import type { Desk } from "../model/desk.js";
import { Button, Form } from "./controls.js";
import { useStateOf } from "./use-state-of.js";

export function CasePicker({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const { file, index, puzzles } = desk.shown;
  const [typed, setTyped] = useStateOf(`${file}/${index}`, () => String(index + 1));
  if (puzzles.length === 1) return null;
  const goTo = (to: number): boolean => desk.goTo({ file, index: to });
  return (
    <Form onSubmit={() => goTo(Number(typed) - 1)}>
      <Button label="Previous case" disabled={index === 0} onClick={() => goTo(index - 1)}>
        ‹ Previous
      </Button>
      <label class="beside">
        <span class="unseen">Case</span>
        <input
          type="number"
          required
          min={1}
          max={puzzles.length}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => event.currentTarget.form?.requestSubmit()}
        />
        of {grouped(puzzles.length)}
      </label>
      <Button label="Next case" disabled={index === puzzles.length - 1} onClick={() => goTo(index + 1)}>
        Next ›
      </Button>
    </Form>
  );
}
