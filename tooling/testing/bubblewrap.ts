import { spawnSync } from "node:child_process";

/** Whether `mark` can confine programs here. With REQUIRE_BUBBLEWRAP set, the tests that need that fail and never skip. */
export const canConfine =
  Boolean(process.env.REQUIRE_BUBBLEWRAP) ||
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;
