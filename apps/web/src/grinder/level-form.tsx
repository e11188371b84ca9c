import { check, type Puzzle } from "@gridwright/grinder";
import { grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, Form, NumberField } from "../shared/controls.js";
import { BELTS, withBelt, withSize } from "./balance.js";
import type { Level } from "./rules.js";

const MAX_SIDE = 10_000;

interface Props {
  readonly level: Level;
  /** The floor in play, whose mix of belts the sliders start from. */
  readonly puzzle: Puzzle;
  readonly onDeal: (level: Level) => void;
  readonly onStart: (puzzle: Puzzle) => void;
}

/** Nothing here touches a game until Start, which begins a new one. */
export function LevelForm({ level, puzzle, onDeal, onStart }: Props): JSX.Element {
  const [typed, setTyped] = useState({ rows: String(level.rows), cols: String(level.cols) });
  const [mix, setMix] = useState<Puzzle>();
  const sideOf = (text: string): number => Math.max(1, Math.min(MAX_SIDE, Math.round(Number(text))));
  const rows = sideOf(typed.rows);
  const cols = sideOf(typed.cols);
  const floor = mix && (mix.rows === rows && mix.cols === cols ? mix : withSize(mix, rows, cols));
  return (
    <Form onSubmit={() => (floor ? onStart(floor) : onDeal({ rows, cols }))}>
      <NumberField
        label="Rows"
        value={typed.rows}
        min={1}
        max={MAX_SIDE}
        onInput={(value) => setTyped({ ...typed, rows: value })}
      />
      <NumberField
        label="Columns"
        value={typed.cols}
        min={rows > 1 ? 1 : 2}
        max={MAX_SIDE}
        onInput={(value) => setTyped({ ...typed, cols: value })}
      />
      <Checkbox
        label="Choose the belts"
        checked={mix !== undefined}
        onChange={(checked) => setMix(checked ? puzzle : undefined)}
      />
      {floor &&
        BELTS.map((belt) => (
          <label class="belt whole" key={belt}>
            <span>
              {grouped(floor[belt])} {belt}
            </span>
            <input
              type="range"
              aria-label={`Belts going ${belt}`}
              max={rows * cols - 1}
              value={floor[belt]}
              onInput={(event) => setMix(withBelt(floor, belt, event.currentTarget.valueAsNumber))}
            />
          </label>
        ))}
      <Button primary>Start</Button>
      {floor && check(floor, { status: "impossible" }).ok && (
        <p class="bad">No floor can be laid with these.</p>
      )}
    </Form>
  );
}
