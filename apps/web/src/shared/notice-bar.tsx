import type { JSX } from "preact";
import type { Playground } from "../model/playground.js";
import { Button } from "./controls.js";

/** It takes room of its own under the tabs, so it covers nothing, and is as tall as its words need. */
export function NoticeBar({
  playground: { notice, writer },
}: {
  readonly playground: Playground;
}): JSX.Element {
  const { text, isError, action } = notice.value ?? {};
  const close = (): void => {
    notice.value = undefined;
  };
  return (
    <div class="notices" aria-live="polite">
      {writer.isFailing.value && (
        <p class="notice bad" role="alert">
          This browser has no room to store your work, or does not allow it. A reload will lose it.
        </p>
      )}
      {text && (
        <div class={`notice spread${isError ? " bad" : ""}`} role={isError ? "alert" : undefined}>
          <p>{text}</p>
          {action && (
            <Button
              primary
              onClick={() => {
                close();
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <Button label="Close the message" onClick={close}>
            ×
          </Button>
        </div>
      )}
    </div>
  );
}
