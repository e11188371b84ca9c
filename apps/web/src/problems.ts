import type { Problem } from "@gridwright/io-core";

/** The tabs, in order. Each has its view in the folder of the same name. */
export const PROBLEMS: Readonly<Record<string, () => Promise<{ readonly problem: Problem }>>> = {
  rotation: () => import("@gridwright/rotation"),
  pizza: () => import("@gridwright/pizza"),
  grinder: () => import("@gridwright/grinder"),
};
