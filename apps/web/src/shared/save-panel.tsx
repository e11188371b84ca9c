import type { AnyAnswer } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { download } from "../browser/files.js";
import { failure, mishap } from "../model/notice.js";
import type { Playground } from "../model/playground.js";
import { Button, Panel, Working } from "./controls.js";
import type * as jobs from "./jobs.js";
import { useWorker } from "./use-worker.js";
import type { Download, Parts } from "./view.js";

/** In a larger file, only the answer to the case on show is kept. */
const MAX_KEPT_ANSWERS = 200;

export function SavePanel({
  playground,
  parts,
}: {
  readonly playground: Playground;
  readonly parts: Parts;
}): JSX.Element {
  const { desk, notice } = playground;
  const { problem } = desk.play;
  const worker = useWorker<typeof jobs>("shared", notice);

  function saveOutput(): void {
    const { puzzles, index } = desk.shown;
    const known = desk.works.bestOfEach(puzzles);
    const seconds = desk.play.secondsFor?.(puzzles.length - known.size);
    worker.run(
      "answers",
      { name: problem.name, input: desk.input, known, seconds },
      (answers: AnyAnswer[]) => {
        for (const at of puzzles.length > MAX_KEPT_ANSWERS ? [index] : puzzles.keys())
          desk.works.learn(puzzles[at], answers[at]);
        download(`${problem.name}-output.txt`, problem.format(answers));
        const unknown = answers.findIndex(({ status }) => status === "unknown");
        if (unknown >= 0)
          notice.value = failure(
            `The search ran out of time in case ${unknown + 1}, which the output leaves unanswered.`,
          );
      },
    );
  }

  async function copyLink(): Promise<void> {
    const { link, visit } = playground;
    if (!link) {
      notice.value = failure("This puzzle is too large for a link.");
      return;
    }
    history.replaceState(visit, "", link);
    const isCopied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    notice.value = {
      text: `The link to this ${desk.shown.puzzles.length > 1 ? "case" : "puzzle"} is ${isCopied ? "copied" : "in the address bar"}.`,
    };
  }

  const actions: Download[] = [
    { label: "Download output", save: () => worker.busy || saveOutput() },
    { label: "Download picture", save: () => download(`${problem.name}.svg`, [parts.picture()]) },
    ...(parts.downloads ?? []),
    { label: "Copy link", save: copyLink },
  ];
  // Pasted text is loaded first. The action waits for the view to draw it, since what is saved is what is on screen.
  const [due, setDue] = useState<{ label: string }>();
  useLayoutEffect(() => {
    try {
      actions.find(({ label }) => label === due?.label)?.save();
    } catch (error) {
      notice.value = mishap(error);
    }
  }, [due]);

  return (
    <Panel title="Save and share">
      <div class="row saving">
        {actions.map(({ label }) => (
          <Button key={label} onClick={() => desk.loadDraft() && setDue({ label })}>
            {label}
          </Button>
        ))}
      </div>
      <Working busy={worker.busy} words="Solving every case…" onCancel={worker.cancel} />
    </Panel>
  );
}
