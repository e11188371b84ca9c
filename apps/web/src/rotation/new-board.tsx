import { counted } from "@gridwright/io-core";
import { type Answer, formatInput, type Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Desk } from "../model/desk.js";
import { randomSeed } from "../shared/browser.js";
import { Button, Checkbox, Choice, Form, NumberField, Panel, Working } from "../shared/controls.js";
import { useWorker } from "../shared/use-worker.js";
import type { Game } from "./game.js";
import type * as jobs from "./jobs.js";

const [MAX_SIDE, MAX_BLOCK_GAME_SIDE] = [200, 10];

const mode = (side: number, block = 2, more?: "orientable" | "rowsOnly") => ({
  ...{ rows: String(side), cols: String(side), block: String(block) },
  ...{ orientable: more === "orientable", rowsOnly: more === "rowsOnly" },
});
type Mode = ReturnType<typeof mode>;

/** Twiddle's own menu. */
const PRESETS = [
  mode(3, 2, "rowsOnly"),
  mode(3),
  mode(3, 2, "orientable"),
  mode(4),
  mode(4, 2, "orientable"),
  mode(4, 3),
  mode(5, 3),
  mode(6, 4),
];

function describe({ rows, cols, block, orientable, rowsOnly }: Mode): string {
  return [
    `${rows}×${cols}`,
    block !== "2" && `${block}×${block} blocks`,
    orientable && "orientable",
    rowsOnly && "rows only",
  ]
    .filter(Boolean)
    .join(", ");
}

type Depth = { readonly par?: number; readonly scramble?: number; readonly shuffle?: boolean };
const DEPTHS: readonly Depth[] = [
  ...[3, 5, 8, 12].map((par) => ({ par })),
  ...[30, 300, 3000].map((scramble) => ({ scramble })),
  { shuffle: true },
];
const nameOf = ({ par, scramble }: Depth): string =>
  par ? `par ${par}` : scramble ? counted(scramble, "random move") : "shuffled";

export function NewBoard({ desk }: { readonly desk: Desk<Puzzle, Game, Answer> }): JSX.Element {
  const [form, setForm] = useState(mode(4));
  const [depth, setDepth] = useState(DEPTHS[1]);
  const worker = useWorker<typeof jobs>("rotation", desk.notice);
  const [rows, cols, block] = [form.rows, form.cols, form.block].map(Number);
  const sides = {
    min: Math.max(2, Math.min(block, MAX_BLOCK_GAME_SIDE)),
    max: block > 2 ? MAX_BLOCK_GAME_SIDE : MAX_SIDE,
  };
  const set = (change: Partial<Mode>): void => setForm({ ...form, ...change });

  function make(): void {
    const { orientable, rowsOnly } = form;
    worker.run(
      "deal",
      { ...depth, size: [rows, cols], block, orientable, rowsOnly, seed: randomSeed() },
      ({ puzzle, best }) => {
        desk.open(`a new ${describe(form)}`, formatInput([puzzle]), "deal");
        if (best) desk.works.learn(puzzle, best);
        const par = best?.moves.packed.length;
        if (depth.par && par !== depth.par)
          desk.notice.value = {
            text: `No board of this game could be proven to need ${depth.par} moves.${par ? ` This one needs ${par}.` : ""}`,
            offersUndo: true,
          };
      },
    );
  }

  return (
    <Panel title="Another board">
      <Form onSubmit={make}>
        <Choice
          label="Game"
          value={PRESETS.find((preset) => describe(preset) === describe(form))}
          options={[...PRESETS, undefined]}
          name={(preset) => (preset ? describe(preset) : "custom")}
          onChange={(preset) => setForm(preset ?? mode(8))}
        />
        <Choice
          label="How far from sorted"
          value={depth}
          options={DEPTHS}
          name={nameOf}
          onChange={setDepth}
        />
        <div class="row">
          <NumberField label="Rows" value={form.rows} {...sides} onInput={(value) => set({ rows: value })} />
          <NumberField
            label="Columns"
            value={form.cols}
            {...sides}
            onInput={(value) => set({ cols: value })}
          />
          <NumberField
            label="Block"
            value={form.block}
            min={2}
            max={MAX_BLOCK_GAME_SIDE}
            onInput={(value) => set({ block: value })}
          />
        </div>
        <Checkbox
          label="Orientable"
          checked={form.orientable}
          onChange={(orientable) => set({ orientable })}
        />
        <Checkbox label="Rows only" checked={form.rowsOnly} onChange={(rowsOnly) => set({ rowsOnly })} />
        <Button disabled={worker.busy}>New puzzle</Button>
      </Form>
      <Working busy={worker.busy} words="Dealing…" onCancel={worker.cancel} />
    </Panel>
  );
}
