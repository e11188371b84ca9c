import { type CaseVerdict, grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Workspace } from "../model/workspace.js";
import { Button, Checkbox } from "./controls.js";

/** The table shows the page of this many rows that has the chosen case. */
const PAGE = 100;

/** Wrong cases come before any score. */
function rankOf(verdict: CaseVerdict | undefined): number {
  if (!verdict?.ok) return -1;
  return verdict.length === undefined ? 2 : (verdict.score ?? 0);
}

export function CaseTable({ workspace: { checks, rules } }: { readonly workspace: Workspace }): JSX.Element {
  const { reading, index, judgement } = checks;
  const { puzzles } = reading;
  const [isWorstFirst, setWorstFirst] = useState(false);
  const orderBy = (isSorted: boolean): number[] =>
    isSorted && judgement
      ? [...puzzles.keys()].sort((a, b) => rankOf(judgement.cases[a]) - rankOf(judgement.cases[b]))
      : [...puzzles.keys()];
  const order = useMemo(() => orderBy(isWorstFirst), [puzzles, judgement, isWorstFirst]);
  const place = order.indexOf(index);
  const start = place - (place % PAGE);
  const isScored = useMemo(() => judgement?.cases.some(({ score }) => score !== undefined), [judgement]);
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = pane.current;
    const row = pane.current?.querySelector<HTMLElement>(".chosen");
    // Only the pane scrolls, and never the page, which may be in use for typing.
    if (box && row)
      box.scrollTop = Math.min(
        row.offsetTop - 40,
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
      );
  }, [index, order]);
  const step = (label: string, sign: string, by: number): JSX.Element => {
    const to = Math.max(0, Math.min(order.length - 1, place + by));
    return (
      <Button label={label} disabled={to === place} onClick={() => checks.choose(order[to])}>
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
              currentTarget.reportValidity() && checks.choose((currentTarget.valueAsNumber || 1) - 1)
            }
          />
          of {grouped(order.length)}
        </label>
        <Checkbox
          label="Worst first"
          checked={isWorstFirst}
          onChange={(checked) => {
            setWorstFirst(checked);
            if (checked) checks.choose(orderBy(true)[0]);
          }}
        />
      </div>
      <div class="cases" ref={pane}>
        <table>
          <thead>
            <tr>
              {["Case", "Size", "Verdict", ...(isScored ? ["Moves", "Points"] : [])].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {order.slice(start, start + PAGE).map((at) => {
              const verdict = judgement?.cases[at];
              return (
                <tr key={at} class={at === index ? "chosen" : undefined} onClick={() => checks.choose(at)}>
                  <td>
                    <button type="button" tabIndex={at === index ? 0 : -1} aria-current={at === index}>
                      {at + 1}
                    </button>
                  </td>
                  <td>{rules.describe(puzzles[at])}</td>
                  <td class={verdict && (verdict.ok ? "good" : "bad")}>
                    {verdict && (verdict.ok ? "ok" : `wrong ${verdict.fault}`)}
                  </td>
                  {isScored && <td>{verdict?.length !== undefined && grouped(verdict.length)}</td>}
                  {isScored && <td>{(100 * (verdict?.score ?? 0)).toFixed(1)}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
