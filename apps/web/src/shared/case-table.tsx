import { grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Workspace } from "../model/workspace.js";
import { Button, Checkbox, Working } from "./controls.js";
import { useScrolledTo } from "./use-scrolled-to.js";

/** The table shows the page of this many rows that has the chosen case. */
const PAGE = 100;

const inPoints = (score = 0): string => (100 * score).toFixed(1);

export function CaseTable({ workspace: { checks, rules } }: { readonly workspace: Workspace }): JSX.Element {
  const { reading, cases, judgement } = checks;
  const { puzzles } = reading;
  const { order, index } = cases;
  const place = order.indexOf(index);
  const start = place - (place % PAGE);
  const scoring = judgement && rules.scoring;
  const pane = useRef<HTMLDivElement>(null);
  useScrolledTo(pane, ".chosen", [index, order]);
  const step = (label: string, sign: string, by: number): JSX.Element => {
    const to = Math.max(0, Math.min(order.length - 1, place + by));
    return (
      <Button label={label} disabled={to === place} onClick={() => cases.choose(order[to])}>
        {sign}
      </Button>
    );
  };
  return (
    <section class="panel" aria-label="Cases">
      <div class="row">
        {order.length > PAGE && step(`Back ${PAGE} cases`, "«", -PAGE)}
        {step("Previous case", "‹", -1)}
        {step("Next case", "›", 1)}
        {order.length > PAGE && step(`On ${PAGE} cases`, "»", PAGE)}
        <label class="checkbox">
          Case
          <input
            type="number"
            min={1}
            max={order.length}
            value={index + 1}
            onChange={({ currentTarget }) =>
              currentTarget.reportValidity() && cases.choose((currentTarget.valueAsNumber || 1) - 1)
            }
          />
          of {grouped(order.length)}
        </label>
        <Checkbox
          label="Worst first"
          checked={cases.isWorstFirst}
          onChange={(checked) => cases.setWorstFirst(checked)}
        />
      </div>
      <div class="cases" ref={pane}>
        <table>
          <thead>
            <tr>
              {["Case", "Size", "Verdict", ...(scoring ? ["Moves", "Solver", "Points", "Gain"] : [])].map(
                (name) => (
                  <th key={name}>{name}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {order.slice(start, start + PAGE).map((at) => {
              const verdict = judgement?.cases[at];
              const comparison = cases.comparisonAt(at);
              return (
                <tr key={at} class={at === index ? "chosen" : undefined} onClick={() => cases.choose(at)}>
                  <td>
                    <button type="button" tabIndex={at === index ? 0 : -1} aria-current={at === index}>
                      {at + 1}
                    </button>
                  </td>
                  <td>{rules.describe(puzzles[at])}</td>
                  <td class={verdict && (verdict.ok ? "good" : "bad")}>
                    {verdict && (verdict.ok ? "ok" : `wrong ${verdict.fault}`)}
                  </td>
                  {scoring && (
                    <>
                      <td>{verdict?.length !== undefined && grouped(verdict.length)}</td>
                      <td>{comparison && grouped(comparison.moves)}</td>
                      <td>{inPoints(verdict?.score)}</td>
                      <td>{comparison && verdict?.ok && inPoints(comparison.gain)}</td>
                    </>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {scoring && (
        <>
          <Working
            busy={checks.comparing.isBusy}
            words="Solving every case, to compare…"
            onCancel={() => checks.comparing.cancel()}
          />
          <p class="quiet">
            {scoring.meaning} Gain is what the solver's moves would add, and "Worst first" goes by it.
          </p>
        </>
      )}
    </section>
  );
}
