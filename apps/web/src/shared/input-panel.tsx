import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Desk, MAX_SHOWN } from "../model/desk.js";
import { Button, Choice, FileButton, Panel } from "./controls.js";
import { readFiles } from "./use-drop.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "medium" });

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (lines.length - 3)) / box.value.split("\n").length;
}

export function InputPanel({
  desk,
  alsoReads,
}: {
  readonly desk: Desk;
  readonly alsoReads?: string;
}): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const { draft, input } = desk;
  const notice = desk.notice.value;
  useEffect(() => {
    if (box.current && notice?.line) selectLine(box.current, notice.line);
  }, [notice]);
  const isTooLong = input.length > MAX_SHOWN;
  const recent = desk.files.recent
    .map((place) => ({ place, ...desk.shelf.get("file", place.file) }))
    .sort((a, b) => (b.made ?? 0) - (a.made ?? 0));
  return (
    <Panel title="Input">
      <label class="field">
        <span>Paste {alsoReads ? `input or ${alsoReads}` : "input"} here, or drop a file on the page</span>
        <textarea
          ref={box}
          rows={5}
          wrap="off"
          spellcheck={false}
          // A text box would turn each extra carriage return into an empty line, which ends a pizza card.
          value={draft ?? (isTooLong ? "" : input.replace(/\r+(\n?)/g, (returns, feed) => feed || returns))}
          placeholder={isTooLong ? "The file is too long to show here." : undefined}
          aria-invalid={notice?.line !== undefined}
          onInput={(event) => desk.type(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button primary={draft !== undefined} disabled={draft === undefined} onClick={() => desk.loadDraft()}>
          Load
        </Button>
        <Button disabled={draft === undefined} onClick={() => desk.discardDraft()}>
          Discard
        </Button>
        <FileButton onFile={(file) => readFiles(desk, [file], ([{ name, text }]) => desk.open(name, text))}>
          Open a file…
        </FileButton>
      </div>
      <Choice
        label="Earlier puzzles and files"
        value={recent.find(({ place }) => place.file === desk.shown.file)}
        options={recent}
        name={(file) => `${file?.name}, ${WHEN.format(file?.made)}`}
        onChange={(file) => file && desk.goTo(file.place)}
      />
    </Panel>
  );
}
