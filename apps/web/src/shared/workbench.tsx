import type { Problem } from "@gridwright/io-core";
import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { writeLink } from "../link.js";
import { download } from "./browser.js";
import { Button, ErrorNotice, NumberField, Panel } from "./controls.js";
import { InputPanel } from "./input-panel.js";
import type * as jobs from "./jobs.js";
import { useWorker } from "./use-worker.js";

/** What a view can save of the puzzle that it shows. */
export interface Exports {
  picture(): string;
  /** The contest output, if the view has an answer already. */
  readonly output?: () => Iterable<Uint8Array>;
}

export interface ViewProps<Puzzle> {
  readonly puzzle: Puzzle;
  readonly active: boolean;
  /** Changes the puzzle on show, and keeps the other cases. */
  readonly onEdit: (puzzle: Puzzle) => void;
  /** Replaces all the cases. */
  readonly onNew: (puzzle: Puzzle) => void;
  /** The panels that every view ends with. */
  readonly files: (exports: Exports) => JSX.Element;
}

/** What a problem's `view.tsx` exports as `view`. */
export interface View<Puzzle = unknown> {
  readonly Component: ComponentType<ViewProps<Puzzle>>;
  /** What else the input box takes, such as "a Twiddle game ID". */
  readonly alsoReads?: string;
}

export interface Tab {
  readonly problem: Problem;
  readonly view: View;
}

interface Props extends Tab {
  readonly active: boolean;
  /** The text of the link that opened the page, if it was for this puzzle. */
  readonly linked?: string;
  /** Leaves a damaged link in the address bar, for the user to compare. */
  readonly keepsAddress: boolean;
}

/** One puzzle's tab: its cases, its link and its files, around its view. */
export function Workbench({ problem, view, active, linked, keepsAddress }: Props): JSX.Element {
  const [{ puzzles, index }, setCases] = useState(() => ({
    puzzles: problem.parse(linked ?? problem.example),
    index: 0,
  }));
  const [message, setMessage] = useState<{ text: string; isError?: boolean }>();
  const worker = useWorker<typeof jobs>("shared");
  const puzzle = puzzles[index];
  const text = useMemo(() => problem.formatInput([puzzle]), [puzzle]);
  const link = useMemo(() => writeLink(problem.name, text), [text]);
  useEffect(() => {
    setMessage(undefined);
    // Browsers refuse more than a few changes of address a second, and a slider makes many.
    const timer = setTimeout(() => active && !keepsAddress && history.replaceState(null, "", link), 200);
    return () => clearTimeout(timer);
  }, [active, keepsAddress, link]);

  function saveOutput({ output }: Exports): void {
    const name = `${problem.name}-output.txt`;
    if (output && puzzles.length === 1) download(name, output());
    else
      worker.run("output", { name: problem.name, text: problem.formatInput(puzzles) }, (result) =>
        download(name, [result]),
      );
  }

  function savePicture({ picture }: Exports): void {
    try {
      download(`${problem.name}.svg`, [picture()]);
    } catch (error) {
      setMessage({ text: `No picture: ${(error as Error).message}.`, isError: true });
    }
  }

  async function copyLink(): Promise<void> {
    history.replaceState(null, "", link);
    try {
      await navigator.clipboard.writeText(location.href);
      setMessage({ text: "The link to this puzzle is copied." });
    } catch {
      setMessage({ text: "The link to this puzzle is in the address bar." });
    }
  }

  const files = (exports: Exports): JSX.Element => (
    <>
      <InputPanel
        problem={problem}
        alsoReads={view.alsoReads}
        active={active}
        current={text}
        onLoad={(loaded) => setCases({ puzzles: loaded, index: 0 })}
      />
      <Panel title="Save and share">
        <div class="row">
          <Button onClick={worker.busy ? worker.cancel : () => saveOutput(exports)}>
            {worker.busy ? "Solving… Cancel" : "Download output"}
          </Button>
          <Button onClick={() => savePicture(exports)}>Download picture</Button>
          <Button onClick={copyLink}>Copy link</Button>
        </div>
        <ErrorNotice message={message?.isError ? message.text : worker.error} />
        <p class="quiet" role="status">
          {message?.isError ? "" : message?.text}
        </p>
      </Panel>
    </>
  );

  return (
    <section hidden={!active} aria-label={problem.title}>
      <div class="intro">
        <h2>{problem.goal}</h2>
        {puzzles.length > 1 && (
          <NumberField
            label={`Case, of ${puzzles.length}`}
            value={index + 1}
            min={1}
            max={puzzles.length}
            onChange={(number) => setCases({ puzzles, index: number - 1 })}
          />
        )}
      </div>
      <view.Component
        puzzle={puzzle}
        active={active}
        onEdit={(edited) => setCases({ puzzles: puzzles.with(index, edited), index })}
        onNew={(made) => setCases({ puzzles: [made], index: 0 })}
        files={files}
      />
    </section>
  );
}
