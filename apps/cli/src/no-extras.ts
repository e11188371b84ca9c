import type { Extras } from "./extras.js";

/** A problem with no folder here gets the shared verbs as they are. */
export const extras: Extras = {};
