import type { Puzzle } from "@gridwright/grinder";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, Form, NumberField } from "../shared/controls.js";
import { BELTS, withBelt, withSize } from "./balance.js";
import { MAX_DRAWN_SIDE, MAX_LAID_SIDE } from "./belts.js";
import type { Level } from "./rules.js";
import { describeShortage } from "./sentences.js";

const sideOf = (typed: string | number): number =>
  Math.max(1, Math.min(MAX_DRAWN_SIDE, Math.round(Number(typed))));

interface Props {
  /** The floor in play, which the form starts from. */
  readonly puzzle: Puzzle;
  /** Whether its belts were chosen, and not dealt. */
  readonly hasOwnBelts: boolean;
  readonly onDeal: (level: Level) => void;
  readonly onStart: (puzzle: Puzzle) => void;
}

/** Nothing here touches a game until Start, which begins a new one. */
export function LevelForm({ puzzle, hasOwnBelts, onDeal, onStart }: Props): JSX.Element {
  const [typed, setTyped] = useState({
    rows: String(sideOf(puzzle.rows)),
    cols: String(sideOf(puzzle.cols)),
  });
  const [mix, setMix] = useState(hasOwnBelts ? puzzle : undefined);
  const rows = sideOf(typed.rows);
  const cols = sideOf(typed.cols);
  const floor = mix && (mix.rows === rows && mix.cols === cols ? mix : withSize(mix, rows, cols));
  const shortage = floor && describeShortage(floor);
  return (
    <Form onSubmit={() => (floor ? onStart(floor) : onDeal({ rows, cols }))}>
      <NumberField
        label="Rows"
        value={typed.rows}
        min={1}
        max={MAX_DRAWN_SIDE}
        onInput={(value) => setTyped({ ...typed, rows: value })}
      />
      <NumberField
        label="Columns"
        value={typed.cols}
        min={rows > 1 ? 1 : 2}
        max={MAX_DRAWN_SIDE}
        onInput={(value) => setTyped({ ...typed, cols: value })}
      />
      <Checkbox
        label="Choose the belts"
        checked={mix !== undefined}
        onChange={(checked) => setMix(checked ? puzzle : undefined)}
      />
      {floor &&
        BELTS.map((belt) => (
          <div class="belt whole" key={belt}>
            <label class="checkbox">
              <input
                type="number"
                required
                aria-label={`Number going ${belt}`}
                min={0}
                max={rows * cols - 1}
                value={floor[belt]}
                onInput={({ currentTarget }) =>
                  currentTarget.validity.valid && setMix(withBelt(floor, belt, currentTarget.valueAsNumber))
                }
              />
              {belt}
            </label>
            <input
              type="range"
              aria-label={`Belts going ${belt}`}
              max={rows * cols - 1}
              value={floor[belt]}
              onInput={(event) => setMix(withBelt(floor, belt, event.currentTarget.valueAsNumber))}
            />
          </div>
        ))}
      <Button primary>Start</Button>
      {shortage && <p class="bad whole">{shortage}</p>}
      {Math.max(rows, cols) > MAX_LAID_SIDE && (
        <p class="quiet whole">
          Belts can be laid by hand up to {MAX_LAID_SIDE} a side, so you will see the solver's floor.
        </p>
      )}
    </Form>
  );
}
