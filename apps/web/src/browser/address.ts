import type { Address } from "../model/address.js";
import { revived } from "../model/play.js";
import { VERSION } from "../model/records.js";

const STATE_KEY = `gridwright/${VERSION}/visit`;

/** The tab's own storage may be forbidden, and then there is no copy. */
function copyState(): void {
  revived(() => sessionStorage.setItem(STATE_KEY, JSON.stringify(history.state)));
}

/** Chromium drops an entry's state if its address changes while a reload is on its way, and loads the old address. */
function recoverState(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (history.state === null && arrival?.type === "reload")
    revived(() => history.replaceState(JSON.parse(sessionStorage.getItem(STATE_KEY) ?? "null"), ""));
}

export function browserAddress(): Address {
  recoverState();
  copyState();
  addEventListener("popstate", copyState);
  return {
    get fragment() {
      return location.hash;
    },
    get state() {
      return history.state;
    },
    push(state, fragment) {
      history.pushState(state, "", fragment);
      copyState();
    },
    replace(state, fragment) {
      history.replaceState(state, "", fragment);
      copyState();
    },
    onTravel: (listener) => addEventListener("popstate", listener),
  };
}
