import { render } from "preact";
import { App } from "./app.js";
import { browserAddress } from "./browser/address.js";
import { download, printPage } from "./browser/files.js";
import { browserStorage } from "./browser/storage.js";
import { workerOf } from "./browser/workers.js";
import { bindAddress } from "./model/address.js";
import { Playground } from "./model/playground.js";
import { PROBLEMS } from "./problems.js";
import type { View } from "./shared/view.js";
import "./style.css";

import.meta.glob("./*/style.css", { eager: true });
const folders = import.meta.glob<View>("./*/view.tsx", { eager: true, import: "view" });
const views = PROBLEMS.map((name) => folders[`./${name}/view.tsx`]);

const playground = await Playground.open(
  views.map(({ rules }) => rules),
  { storage: browserStorage, workerOf, download, print: printPage },
);
bindAddress(playground, browserAddress);
render(<App playground={playground} views={views} />, document.querySelector("#app") ?? document.body);

try {
  // A new version waits until every window of the old one is closed, so it never interrupts a game.
  if (import.meta.env.PROD) await navigator.serviceWorker.register("./sw.js");
} catch {
  // The browser forbids it here, and the page then needs the network.
}
