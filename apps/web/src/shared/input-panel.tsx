import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { describeError, InputError, type Problem } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls.js";

/** A larger file would hold the page up while it is read. */
const MAX_BYTES = 16 * 2 ** 20;
/** A larger one is loaded, but not put in the box. */
const MAX_SHOWN = 300_000;

interface Props<Puzzle> {
  readonly problem: Problem<Puzzle>;
  readonly alsoReads?: string;
  /** Whether a file that is dropped on the page is meant for this puzzle. */
  readonly active: boolean;
  /** The puzzle on show, as input. */
  readonly current: string;
  readonly onLoad: (puzzles: Puzzle[]) => void;
}

export function InputPanel<Puzzle>({
  problem,
  alsoReads,
  active,
  current,
  onLoad,
}: Props<Puzzle>): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<{ message: string; line?: number }>();

  function load(text: string, name: string): void {
    try {
      onLoad(problem.parse(text));
      setFault(undefined);
      setDraft(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isShown = text.length <= MAX_SHOWN;
      if (isShown) setDraft(text);
      const message = name
        ? describeError(error, name)
        : describeError(error, "").replace(/^:(?:(\d+):(\d+):)?/, (_, line, column) =>
            line ? `Line ${line}, column ${column}:` : "",
          );
      setFault({ message, line: isShown ? error.line : undefined });
    }
  }

  async function loadFile(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_BYTES)
      setFault({
        message: `${file.name} is larger than the playground's limit of 16 MiB. Use the command line for it.`,
      });
    else load(legacyHookDecode(await file.arrayBuffer(), "utf-8"), file.name);
  }

  useEffect(() => {
    const area = box.current;
    if (!area || !fault) return;
    area.focus();
    const lines = area.value.split("\n", fault.line ?? 0);
    const end = lines.join("\n").length;
    area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    area.scrollTop = (area.scrollHeight * (lines.length - 3)) / area.value.split("\n").length;
  }, [fault]);

  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!active || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") loadFile(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  });

  const text = draft ?? current;
  return (
    <section class="panel">
      <h3>Contest input</h3>
      <label class="field">
        <span>Paste {alsoReads ? `input or ${alsoReads}` : "input"} here, or drop a file on the page</span>
        <textarea
          ref={box}
          rows={6}
          wrap="off"
          spellcheck={false}
          value={text}
          aria-invalid={fault !== undefined}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      {fault && (
        <div class="notice error excerpt" role="alert">
          {fault.message.split("\n")[0]}
          {fault.message.includes("\n") && <pre>{fault.message.replace(/.*\n/, "")}</pre>}
        </div>
      )}
      <div class="row">
        <Button onClick={() => load(text, "")}>Load</Button>
        <label class="file-button">
          Open a file…
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              loadFile(input.files?.[0]);
              input.value = "";
            }}
          />
        </label>
      </div>
    </section>
  );
}
