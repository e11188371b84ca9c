import type { JSX } from "preact";
import { isBackup, restore } from "./model/backup.js";
import { type OpenedFile, openDropped, pasted } from "./model/intake.js";
import type { Place } from "./model/page.js";
import type { Playground } from "./model/playground.js";
import { outcomeOf, PlaygroundContext } from "./shared/backup-buttons.js";
import { CheckScreen, openInBox } from "./shared/check-screen.js";
import { NoticeBar } from "./shared/notice-bar.js";
import { inputOf, useDrop } from "./shared/use-drop.js";
import { useKeptFocus } from "./shared/use-kept-focus.js";
import { isForTextBox, openDialog, useListener } from "./shared/use-listener.js";
import type { View } from "./shared/view.js";

const PLACES: Readonly<Record<Place, string>> = { play: "Play", check: "Check", make: "Make" };

export function App({
  playground,
  views,
}: {
  readonly playground: Playground;
  readonly views: readonly View[];
}): JSX.Element {
  const { workspace } = playground;
  const { name } = workspace.rules.problem;
  const view = views.find(({ rules }) => rules === workspace.rules) as View;
  const places = (Object.keys(PLACES) as Place[]).filter((each) => each !== "make" || view.make);
  const place = places.find((each) => each === playground.place.value) ?? "play";

  /** Takes what was dropped or pasted. `box` is the box of Check that it landed on. */
  function take(files: OpenedFile[], box?: string): void {
    const [{ name: file, text = "" }] = files;
    openDialog()?.close();
    if (files.length === 1 && isBackup(text))
      void outcomeOf(restore(playground, file, text)).then((outcome) => {
        playground.notice.value = outcome;
      });
    else if (place === "make") for (const each of files) view.make?.add(workspace, inputOf(each));
    else if (box && files.length === 1) openInBox(workspace, box, files[0]);
    else openDropped(workspace, place, files);
  }
  useKeptFocus();
  useDrop(workspace, take);
  useListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isForTextBox(event)) take([pasted(text)]);
  });

  return (
    <PlaygroundContext.Provider value={playground}>
      <header>
        <h1>gridwright</h1>
        <select
          aria-label="Puzzle"
          value={name}
          onChange={({ currentTarget }) =>
            playground.show(currentTarget.value, place === "make" ? "play" : place)
          }
        >
          {views.map(({ rules: { problem } }) => (
            <option key={problem.name} value={problem.name}>
              {problem.title}
            </option>
          ))}
        </select>
        <nav aria-label="Places">
          {places.map((each) => (
            <button
              type="button"
              key={each}
              aria-current={each === place ? "page" : undefined}
              onClick={() => playground.show(name, each)}
            >
              {PLACES[each]}
            </button>
          ))}
        </nav>
      </header>
      <main key={name}>
        <NoticeBar playground={playground} />
        {place === "play" && <view.Play workspace={workspace} />}
        {place === "check" && <CheckScreen workspace={workspace} view={view} />}
        {place === "make" && view.make && <view.make.Screen workspace={workspace} />}
      </main>
    </PlaygroundContext.Provider>
  );
}
