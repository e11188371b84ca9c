import { type Answer, formatInput, generate, type Puzzle } from "@gridwright/grinder";
import { grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Desk } from "../model/desk.js";
import { failure } from "../model/notice.js";
import { randomSeed } from "../shared/browser.js";
import { Button, Form, NumberField, Panel } from "../shared/controls.js";
import { useStateOf } from "../shared/use-state-of.js";
import { BELTS, withBelt, withSize } from "./balance.js";
import type { Game } from "./game.js";

const MAX_SIDE = 10_000;
const LABELS = { up: "↑ U", right: "→ R", down: "↓ D", left: "← L" };
type Typed = Record<keyof Puzzle, string>;

const mapValues = <From, To>(
  record: Record<keyof Puzzle, From>,
  convert: (value: From) => To,
): Record<keyof Puzzle, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)])) as Record<
    keyof Puzzle,
    To
  >;

/** The floor's size and its belts. Boxes wait for Apply, and sliders act at once. */
export function Settings({
  desk,
  puzzle,
  isImpossible,
}: {
  readonly desk: Desk<Puzzle, Game, Answer>;
  readonly puzzle: Puzzle;
  readonly isImpossible: boolean;
}): JSX.Element {
  const [typed, setTyped] = useStateOf<Typed>(puzzle, () => mapValues(puzzle, String));
  const gesture = useRef({});
  const wanted = mapValues(typed, Number);
  const { rows, cols } = wanted;
  const [sum, needed] = [BELTS.reduce((total, belt) => total + wanted[belt], 0), rows * cols - 1];
  const keepsCounts = BELTS.every((belt) => wanted[belt] === puzzle[belt]);
  const tally = `The belts add up to ${grouped(sum)}, and the floor needs ${grouped(Math.max(0, needed))}.`;
  const field = (key: keyof Puzzle, label: string, min: number, max: number): JSX.Element => (
    <NumberField
      label={label}
      value={typed[key]}
      min={min}
      max={max}
      onInput={(value) => setTyped({ ...typed, [key]: value })}
    />
  );

  function apply(): void {
    if (sum !== needed && !keepsCounts) desk.notice.value = failure(tally);
    else desk.edit("the floor's change", sum === needed ? wanted : withSize(puzzle, rows, cols));
  }

  function make(): void {
    const isSize = [rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
    if (isSize)
      desk.open(
        `a new ${rows}×${cols}`,
        formatInput(generate({ size: [rows, cols], count: 1, kind: "feasible", seed: randomSeed() })),
        "deal",
      );
    else desk.notice.value = failure(`A floor has 1 to ${grouped(MAX_SIDE)} rows and columns here.`);
  }

  return (
    <Panel title="The floor and its belts">
      <Form onSubmit={apply}>
        {field("rows", "Rows", 1, Math.max(MAX_SIDE, puzzle.rows))}
        {field("cols", "Columns", 1, Math.max(MAX_SIDE, puzzle.cols))}
        <Button onClick={make}>New puzzle</Button>
        {BELTS.map((belt) => (
          <div class="belt" key={belt}>
            {field(belt, LABELS[belt], 0, MAX_SIDE ** 2)}
            <input
              type="range"
              aria-label={`Belts going ${belt}`}
              min={0}
              max={puzzle.rows * puzzle.cols - 1}
              value={puzzle[belt]}
              onInput={(event) =>
                desk.edit(
                  "the floor's change",
                  withBelt(puzzle, belt, event.currentTarget.valueAsNumber),
                  gesture.current,
                )
              }
              onChange={() => {
                gesture.current = {};
              }}
            />
          </div>
        ))}
        <Button>Apply</Button>
        <p class={isImpossible ? "beside bad" : "beside"}>{isImpossible ? "Impossible" : "Can be laid"}</p>
      </Form>
      <p class="quiet tally">{tally} A slider, or a new size alone, takes the other counts along.</p>
    </Panel>
  );
}
