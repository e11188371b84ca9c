import type { Address } from "../model/address.js";
import { revived } from "../model/rules.js";

/** A browser may refuse to change the address, which then only lags behind. */
export const browserAddress: Address = {
  get fragment() {
    return location.hash;
  },
  get state() {
    return history.state;
  },
  push: (state, fragment) => revived(() => history.pushState(state, "", fragment)),
  replace: (state, fragment) => revived(() => history.replaceState(state, "", fragment)),
  setTitle(title) {
    document.title = title;
  },
  onTravel: (listener) => addEventListener("popstate", listener),
};
