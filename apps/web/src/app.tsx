import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Playground } from "./model/playground.js";
import { NoticeBar } from "./shared/notice-bar.js";
import type { View } from "./shared/view.js";
import { Workbench } from "./shared/workbench.js";

/** Ctrl+Z works everywhere, but for where text is typed and in a dialog. */
function undoByKey(playground: Playground, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isTyping = (event.target as Element).matches("textarea, input[type=number]");
  if (
    !(event.ctrlKey || event.metaKey) ||
    (key !== "z" && key !== "y") ||
    isTyping ||
    document.querySelector("dialog[open]")
  )
    return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) playground.desk.redo();
  else playground.desk.undo();
}

export function App({
  playground,
  views,
}: {
  readonly playground: Playground;
  readonly views: readonly View[];
}): JSX.Element {
  const { play } = playground.desk;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => undoByKey(playground, event), listening);
    return () => listening.abort();
  }, []);
  return (
    <>
      <header>
        <h1>gridwright</h1>
        <nav aria-label="Puzzles">
          {views.map(({ play: { problem } }) => (
            <button
              type="button"
              key={problem.name}
              aria-current={problem === play.problem ? "page" : undefined}
              onClick={() => playground.show(problem.name)}
            >
              {problem.title}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {views.map(
          (view) =>
            view.play === play && <Workbench key={play.problem.name} playground={playground} view={view} />,
        )}
        <NoticeBar playground={playground} />
      </main>
    </>
  );
}
