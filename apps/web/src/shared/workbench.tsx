import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Playground } from "../model/playground.js";
import { CasePicker } from "./case-picker.js";
import { InputPanel } from "./input-panel.js";
import { OutputPanel } from "./output-panel.js";
import { SavePanel } from "./save-panel.js";
import { useDrop } from "./use-drop.js";
import type { Parts, View } from "./view.js";

/** One puzzle's tab: its view, among the panels that every puzzle has. */
export function Workbench({
  playground,
  view,
}: {
  readonly playground: Playground;
  readonly view: View;
}): JSX.Element {
  const { desk } = playground;
  const [outputsDropped, setOutputsDropped] = useState(0);
  useDrop(desk, () => setOutputsDropped((count) => count + 1));
  // A new puzzle comes into view, unless it was loaded on the way to something else.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".judging, .saving")) scrollTo(0, 0);
  }, [desk.shown.file]);
  const layout = (parts: Parts): JSX.Element => (
    <div class="workbench">
      <div class="play">
        <div class="intro">
          <h2>{desk.play.problem.goal}</h2>
          <CasePicker desk={desk} />
        </div>
        <div class={`stage ${desk.play.problem.name}`}>{parts.stage}</div>
      </div>
      <div class="side">
        {parts.panels}
        <InputPanel desk={desk} alsoReads={view.alsoReads} />
        <SavePanel playground={playground} parts={parts} />
      </div>
      <OutputPanel desk={desk} dropped={outputsDropped} />
    </div>
  );
  return <view.Component desk={desk} shown={desk.shown} layout={layout} />;
}
