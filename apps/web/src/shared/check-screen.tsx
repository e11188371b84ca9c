import { counted } from "@gridwright/io-core";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeTexts, hasOutput, MAX_SHOWN } from "../model/checks.js";
import type { Item } from "../model/collection.js";
import type { OpenedFile } from "../model/intake.js";
import type { RecordOf } from "../model/records.js";
import type { Workspace } from "../model/workspace.js";
import { CaseTable } from "./case-table.js";
import { CaseView } from "./case-view.js";
import { Button, Dialog, FileButton, Working } from "./controls.js";
import { SavedList, SavedRow } from "./saved-list.js";
import { inputOf, readFiles } from "./use-drop.js";
import type { View } from "./view.js";

/** The milliseconds after typing stops, before the output is judged. */
const PAUSE = 200;

/** Puts a file in the box that it was meant for, whatever it holds. */
export function openInBox({ checks }: Workspace, box: string, file: OpenedFile): void {
  if (box === "input") checks.setInput(inputOf(file), file.name);
  else checks.setOutput(file.asOutput, file.name);
}

interface BoxProps {
  readonly workspace: Workspace;
  readonly box: "input" | "output";
  readonly prompt: string;
  readonly children: ComponentChildren;
}

function TextBox({ workspace, box, prompt, children }: BoxProps): JSX.Element {
  const { checks } = workspace;
  const { [box]: text, [`${box}Name` as const]: name } = checks.current.value;
  const isShown = typeof text === "string" && text.length <= MAX_SHOWN;
  return (
    <section class="panel" data-drop={box}>
      <div class="spread">
        <h2>
          {box === "input" ? "Input" : "Output"} <small>{name}</small>
        </h2>
        <FileButton
          onFile={(file) => readFiles(workspace, [file], ([opened]) => openInBox(workspace, box, opened))}
        >
          Open an {box}…
        </FileButton>
      </div>
      <textarea
        aria-label={box === "input" ? "Input" : "Output"}
        rows={5}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={isShown ? text : ""}
        placeholder={isShown ? prompt : "It is too long to show here. Type or paste to replace it."}
        onInput={({ currentTarget: { value } }) =>
          box === "input" ? checks.setInput(value) : checks.setOutput(value)
        }
      />
      <div role="status" class="verdict">
        {children}
      </div>
    </section>
  );
}

function Verdict({ workspace: { checks } }: { readonly workspace: Workspace }): JSX.Element | null {
  const { judgement, reading, current } = checks;
  if (!hasOutput(current.value)) return null;
  if (reading.puzzles.length === 0) return <p class="quiet">There is no verdict without a valid input.</p>;
  if (!judgement) return checks.judging.isBusy ? <p class="quiet">Judging…</p> : null;
  const { whole, cases } = judgement;
  if (whole.ok) {
    const points = whole.points === undefined ? "" : `, ${whole.points.toFixed(2)} points of 100`;
    return <p class="good">{`ok: ${whole.message}${points}`}</p>;
  }
  const wrong = cases.filter(({ ok }) => !ok).length;
  const tally = cases.length > 1 ? ` (wrong in ${wrong} of ${counted(cases.length, "case")})` : "";
  return <p class="bad">{`wrong ${whole.fault}: ${whole.message}${tally}`}</p>;
}

/** Typed inputs have no name, so their first words tell them apart. */
function TextsRow({ item }: { readonly item: Item<RecordOf<"check">> }): JSX.Element {
  const start = item.value.input
    .slice(0, 40)
    .trim()
    .replace(/\s*\n\s*/g, " / ");
  return <SavedRow item={item} name={describeTexts(item.value)} detail={start} />;
}

export function CheckScreen({
  workspace,
  view,
}: {
  readonly workspace: Workspace;
  readonly view: View;
}): JSX.Element {
  const { checks, rules } = workspace;
  const { puzzles, fault, notes = [] } = checks.reading;
  const [isListOpen, setListOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => checks.judge(), PAUSE);
    return () => clearTimeout(timer);
  }, [checks.current.value]);
  return (
    <div class="check">
      <TextBox
        workspace={workspace}
        box="input"
        prompt={`Paste or drop the contest's input${view.alsoReads ? `, or ${view.alsoReads}` : ""}.`}
      >
        {fault && <p class="bad">{fault.text}</p>}
        {fault?.excerpt && <pre>{fault.excerpt}</pre>}
        {puzzles.length > 0 && (
          <p class="quiet">{[counted(puzzles.length, "case"), ...notes.slice(0, 3)].join(". Note: ")}.</p>
        )}
      </TextBox>
      <TextBox workspace={workspace} box="output" prompt="Paste or drop your program's output.">
        <Verdict workspace={workspace} />
      </TextBox>
      <div class="row whole">
        <Button
          disabled={puzzles.length === 0 || checks.solving.isBusy}
          onClick={() => checks.downloadOutput()}
        >
          Download the solver's output
        </Button>
        {checks.current.value.input === "" ? (
          <Button once onClick={() => checks.setInput(rules.problem.example)}>
            Use an example
          </Button>
        ) : (
          <Button once onClick={() => checks.shelf.start()}>
            Start afresh
          </Button>
        )}
        <Button onClick={() => setListOpen(true)}>Earlier files…</Button>
        <Working
          busy={checks.solving.isBusy}
          words="Solving every case…"
          onCancel={() => checks.solving.cancel()}
        />
      </div>
      {puzzles.length > 0 && <CaseTable workspace={workspace} />}
      {puzzles.length > 0 && <CaseView workspace={workspace} view={view} />}
      {isListOpen && (
        <Dialog title="Earlier files" onClose={() => setListOpen(false)}>
          <SavedList
            workspace={workspace}
            shelf={checks.shelf}
            row={(item) => <TextsRow item={item} />}
            onOpened={() => setListOpen(false)}
          />
        </Dialog>
      )}
    </div>
  );
}
