import { type AnyAnswer, type CaseVerdict, counted, grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Desk, MAX_SHOWN } from "../model/desk.js";
import { revived } from "../model/play.js";
import { svgUrl } from "./browser.js";
import { Button, FileButton } from "./controls.js";
import type * as jobs from "./jobs.js";
import { readFiles } from "./use-drop.js";
import { useStateOf } from "./use-state-of.js";
import { useWorker } from "./use-worker.js";

/** The milliseconds after typing stops, before the output is judged. */
const PAUSE = 250;

function summarize(verdicts: readonly CaseVerdict[]): string {
  const wrong = verdicts.filter(({ ok }) => !ok).length;
  if (verdicts.length === 1) return wrong ? "Wrong." : "Accepted.";
  return wrong
    ? `Wrong in ${grouped(wrong)} of ${counted(verdicts.length, "case")}.`
    : `Accepted: all ${counted(verdicts.length, "case")} are right.`;
}

/** Judges someone's output for the file on show. The panel comes into view whenever `dropped` goes up. */
export function OutputPanel({
  desk,
  dropped,
}: {
  readonly desk: Desk;
  readonly dropped: number;
}): JSX.Element {
  const { input, output } = desk;
  const { problem } = desk.play;
  const { file, index, puzzle } = desk.shown;
  const panel = useRef<HTMLElement>(null);
  const worker = useWorker<typeof jobs>("shared", desk.notice);
  const job = useMemo(() => ({ name: problem.name, input, output }), [input, output]);
  const [verdicts, setVerdicts] = useStateOf<CaseVerdict<AnyAnswer>[] | undefined>(job, () => undefined);
  useEffect(() => {
    const timer = setTimeout(() => output && worker.run("verdicts", job, setVerdicts), PAUSE);
    return () => {
      clearTimeout(timer);
      worker.cancel();
    };
  }, [job]);
  useEffect(() => {
    if (dropped > 0) panel.current?.scrollIntoView();
  }, [dropped]);

  const verdict = verdicts?.[index];
  const picture = useMemo(
    () => verdict?.answer && revived(() => svgUrl(problem.renderSvg(puzzle, verdict.answer, { verdict }))),
    [verdict],
  );
  const wrong = verdicts?.flatMap(({ ok }, at) => (ok || at === index ? [] : at)) ?? [];
  const nextWrong = wrong.find((at) => at > index) ?? wrong[0];
  return (
    <section class="panel judging" ref={panel}>
      <h3>Check an output</h3>
      <label class="field">
        <span>Paste your program's output for this input, or drop it here</span>
        <textarea
          rows={4}
          wrap="off"
          spellcheck={false}
          value={output.length > MAX_SHOWN ? "" : output}
          placeholder={output.length > MAX_SHOWN ? "The output is too long to show here." : undefined}
          onFocus={() => desk.loadDraft()}
          onInput={(event) => desk.typeOutput(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <FileButton
          onFile={(chosen) =>
            readFiles(desk, [chosen], ([{ name, text }]) => desk.loadDraft() && desk.openOutput(name, text))
          }
        >
          Open an output…
        </FileButton>
        <Button disabled={nextWrong === undefined} onClick={() => desk.goTo({ file, index: nextWrong })}>
          Next wrong case
        </Button>
      </div>
      <div role="status" class="verdict">
        {output && (
          <strong class={verdicts && (verdicts.every(({ ok }) => ok) ? "good" : "bad")}>
            {verdicts ? summarize(verdicts) : "Judging…"}
          </strong>
        )}
        {verdict && <p>{verdict.ok ? `Case ${index + 1} is right: ${verdict.message}.` : verdict.message}</p>}
        {verdict?.answer && !picture && <p class="quiet">This case is too large to draw.</p>}
      </div>
      {picture && <img class="picture" src={picture} alt={`The output's answer to case ${index + 1}`} />}
    </section>
  );
}
