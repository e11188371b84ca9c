import { useLayoutEffect } from "preact/hooks";
import { readFile } from "../browser/files.js";
import type { Desk } from "../model/desk.js";
import { type NamedText, openDropped } from "../model/intake.js";
import { failure } from "../model/notice.js";

export function readFiles(desk: Desk, files: readonly File[], onRead: (texts: NamedText[]) => void): void {
  Promise.all(files.map(readFile)).then(onRead, (error: Error) => {
    desk.notice.value = failure(error.message);
  });
}

/** Opens files that are dropped on the page. One that lands on the output's panel is an output, whatever it holds. */
export function useDrop(desk: Desk, onOutput: () => void): void {
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const isOnPanel = (event.target as Element).closest(".judging") !== null;
      readFiles(desk, [...event.dataTransfer.files], (texts) => {
        if (isOnPanel && texts.length === 1) desk.openOutput(texts[0].name, texts[0].text);
        else if (openDropped(desk, texts)) onOutput();
      });
    };
    const listening = new AbortController();
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  }, [desk]);
}
