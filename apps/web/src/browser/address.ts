import type { Address } from "../model/address.js";

export const browserAddress: Address = {
  get fragment() {
    return location.hash;
  },
  get state() {
    return history.state;
  },
  push: (state, fragment) => history.pushState(state, "", fragment),
  replace: (state, fragment) => history.replaceState(state, "", fragment),
  onTravel: (listener) => addEventListener("popstate", listener),
};
