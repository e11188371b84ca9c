import { createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { download, readText } from "../browser/files.js";
import { backUp, restore } from "../model/backup.js";
import { failure, type Notice } from "../model/notice.js";
import type { Playground } from "../model/playground.js";
import { Button, FileButton } from "./controls.js";

/** A backup has the work of every puzzle, where a screen is handed only its own. */
export const PlaygroundContext = createContext<Playground | undefined>(undefined);

/** What came of a backup or a restoring, for the user. */
export const outcomeOf = (work: Promise<string>): Promise<Notice> =>
  work.then(
    (text) => ({ text }),
    (error: Error) => failure(error.message),
  );

/** They stand in a dialog, which would cover the page's notice. So they have a line of their own. */
export function BackupButtons(): JSX.Element {
  const playground = useContext(PlaygroundContext) as Playground;
  const [outcome, setOutcome] = useState<Notice>();
  async function save(): Promise<string> {
    const { bytes, contents } = await backUp(playground);
    // Swedish dates are year, month and day.
    const name = `gridwright-${new Date().toLocaleDateString("sv")}.json`;
    download(name, [bytes]);
    return `${name} has ${contents}.`;
  }
  const load = async (file: File): Promise<string> => restore(playground, file.name, await readText(file));
  return (
    <div class="row">
      <Button once onClick={() => outcomeOf(save()).then(setOutcome)}>
        Back up
      </Button>
      <FileButton onFile={(file) => outcomeOf(load(file)).then(setOutcome)}>Restore…</FileButton>
      <p class={`whole ${outcome?.isError ? "bad" : "quiet"}`} role="status">
        {outcome?.text ?? "A backup is one file with all your games, sets and checks. Restoring only adds."}
      </p>
    </div>
  );
}
