import { readFile } from "../browser/files.js";
import { type OpenedFile, tooLarge } from "../model/intake.js";
import { failure } from "../model/notice.js";
import type { Workspace } from "../model/workspace.js";
import { useListener } from "./use-listener.js";

/** Reads files, and turns any fault in that or in `onRead` into a notice. */
export function readFiles(
  { page: { notice } }: Workspace,
  files: readonly File[],
  onRead: (opened: OpenedFile[]) => void,
): void {
  Promise.all(files.map(readFile))
    .then(onRead)
    .catch((error: Error) => {
      notice.value = failure(error.message);
    });
}

/** Throws if the file is too large to be an input. */
export function inputOf({ name, text }: OpenedFile): string {
  if (text !== undefined) return text;
  throw new Error(tooLarge(name));
}

/** `box` is the `data-drop` of the element that the files landed on, if any. */
export function useDrop(
  workspace: Workspace,
  onDrop: (opened: OpenedFile[], box: string | undefined) => void,
): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") === true;
  useListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  useListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (!event.dataTransfer?.files.length) return;
    const box = (event.target as Element).closest?.<HTMLElement>("[data-drop]")?.dataset.drop;
    readFiles(workspace, [...event.dataTransfer.files], (opened) => onDrop(opened, box));
  });
}
