import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Playground } from "../model/playground.js";
import { Button } from "./controls.js";

/** The milliseconds for which good news stays, and more for each of its characters. */
const [STAY, STAY_PER_CHARACTER] = [3000, 50];

/** Floats over the top of the window, so it is always in view and moves nothing. */
export function NoticeBar({ playground }: { readonly playground: Playground }): JSX.Element {
  const notice = playground.notice.value;
  const dismiss = (): void => {
    playground.notice.value = undefined;
  };
  useEffect(() => {
    if (!notice || notice.isError) return undefined;
    const timer = setTimeout(dismiss, STAY + STAY_PER_CHARACTER * notice.text.length);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div aria-live="polite">
      {notice && (
        <div class={notice.isError ? "notice error" : "notice"} role={notice.isError ? "alert" : undefined}>
          <div>
            {notice.text}
            {notice.excerpt && <pre>{notice.excerpt}</pre>}
          </div>
          {notice.offersUndo && <Button onClick={() => playground.desk.undo()}>Go back</Button>}
          <Button label="Dismiss" onClick={dismiss}>
            ✕
          </Button>
        </div>
      )}
    </div>
  );
}
