import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faultOf, openPuzzle, pasted } from "../model/intake.js";
import type { Workspace } from "../model/workspace.js";
import { Button, FileButton, Form } from "./controls.js";
import { readFiles } from "./use-drop.js";

interface Props {
  readonly workspace: Workspace;
  readonly onClose: () => void;
}

/** A box to paste into, and a file to choose, for those who have no keyboard and cannot drop one. */
export function OwnPuzzle({ workspace, onClose }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  function submit(): void {
    const found = faultOf(workspace.rules.problem, text);
    setFault(found);
    if (found) return;
    onClose();
    openPuzzle(workspace, pasted(text));
  }
  return (
    <Form onSubmit={submit}>
      <textarea
        aria-label="Your puzzle"
        required
        rows={2}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder="Paste or type it here."
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setFault(undefined);
        }}
      />
      {fault && (
        <p class="bad whole" role="alert">
          {fault}.
        </p>
      )}
      <Button>Play this</Button>
      <FileButton
        onFile={(file) => {
          onClose();
          readFiles(workspace, [file], ([opened]) => openPuzzle(workspace, opened));
        }}
      >
        Open a file…
      </FileButton>
    </Form>
  );
}
