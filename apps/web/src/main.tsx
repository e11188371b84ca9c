import { render } from "preact";
import { App } from "./app.js";
import { PROBLEMS } from "./problems.js";
import type { Tab, View } from "./shared/workbench.js";
import "./style.css";

const views = import.meta.glob<View>("./*/view.tsx", { eager: true, import: "view" });
const tabs: Tab[] = await Promise.all(
  Object.entries(PROBLEMS).map(async ([name, load]) => ({
    problem: (await load()).problem,
    view: views[`./${name}/view.tsx`],
  })),
);

render(<App tabs={tabs} />, document.querySelector("#app") ?? document.body);
