import { render } from "preact";
import { App } from "./app.js";
import { browserAddress } from "./browser/address.js";
import { browserStorage } from "./browser/storage.js";
import { bindAddress } from "./model/address.js";
import { Playground } from "./model/playground.js";
import { PROBLEMS } from "./problems.js";
import type { View } from "./shared/view.js";
import "./style.css";

import.meta.glob("./*/style.css", { eager: true });
const folders = import.meta.glob<View>("./*/view.tsx", { eager: true, import: "view" });
const views = Object.keys(PROBLEMS).map((name) => folders[`./${name}/view.tsx`]);

let playground: Playground | undefined;
const storage = browserStorage((rows) => playground?.take(rows));
playground = await Playground.open(
  views.map(({ play }) => play),
  storage,
);
bindAddress(playground, browserAddress());
render(<App playground={playground} views={views} />, document.querySelector("#app") ?? document.body);
