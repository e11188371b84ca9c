import { check, format, generate, InputError, type Puzzle, renderSvg, solve } from "@gridwright/grinder";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { prefersLessMotion, randomSeed, svgUrl } from "../shared/browser.js";
import { Button, NumberField, Panel } from "../shared/controls.js";
import type { View, ViewProps } from "../shared/workbench.js";
import { BELTS, withBelt, withSize } from "./balance.js";

/** The largest side that the boxes offer. Laying belts takes microseconds, so it needs no worker. */
const MAX_SIDE = 60;
const LABELS = { up: "↑ U", right: "→ R", down: "↓ D", left: "← L" };

function draw(puzzle: Puzzle): { url?: string; text: string; isSolved?: boolean } {
  try {
    const answer = solve(puzzle);
    const url = svgUrl(renderSvg(puzzle, answer, { animate: !prefersLessMotion() }));
    const { message } = check(puzzle, answer);
    return {
      url,
      isSolved: answer.status === "solved",
      text: answer.status === "solved" ? `Solved: ${message}.` : `There is no floor: ${message}.`,
    };
  } catch (error) {
    if (error instanceof InputError)
      return { text: `No picture: ${error.message}. You can still download the output.` };
    throw error;
  }
}

export const view: View<Puzzle> = { Component: GrinderView };

function GrinderView({ puzzle, onEdit, onNew, files }: ViewProps<Puzzle>): JSX.Element {
  const { url, text, isSolved } = useMemo(() => draw(puzzle), [puzzle]);
  const { rows, cols } = puzzle;
  const resize = (newRows: number, newCols: number): void =>
    onEdit(withSize(puzzle, Math.min(MAX_SIDE, newRows), Math.min(MAX_SIDE, newCols)));
  return (
    <div class="layout">
      <div class="stage">
        {url && <img class="floor" src={url} alt={`A ${rows} by ${cols} floor`} />}
        <p class={isSolved ? "unseen" : "notice"} role="status">
          {text}
        </p>
      </div>
      <div class="side">
        <Panel title="Floor">
          <div class="row">
            <NumberField
              label="Rows"
              value={rows}
              min={1}
              max={MAX_SIDE}
              onChange={(value) => resize(value, cols)}
            />
            <NumberField
              label="Columns"
              value={cols}
              min={1}
              max={MAX_SIDE}
              onChange={(value) => resize(rows, value)}
            />
            <Button
              onClick={() => onNew(generate({ size: [rows, cols], kind: "feasible", seed: randomSeed() })[0])}
            >
              New puzzle
            </Button>
          </div>
        </Panel>
        <Panel title="Belts">
          {BELTS.map((belt) => (
            <div class="belt" key={belt}>
              <NumberField
                label={LABELS[belt]}
                value={puzzle[belt]}
                min={0}
                max={rows * cols - 1}
                onChange={(count) => onEdit(withBelt(puzzle, belt, count))}
              />
              <input
                type="range"
                aria-label={`Belts going ${belt}`}
                min={0}
                max={rows * cols - 1}
                value={puzzle[belt]}
                onInput={(event) => onEdit(withBelt(puzzle, belt, event.currentTarget.valueAsNumber))}
              />
            </div>
          ))}
          <p class="quiet">The other counts follow, so that every cell has one belt.</p>
        </Panel>
        {files({ picture: () => renderSvg(puzzle, solve(puzzle)), output: () => format([solve(puzzle)]) })}
      </div>
    </div>
  );
}
