// Runs this package's tests, after building it and all that it needs. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { manifestIn, pnpm, root } from "./set-up.mjs";

// Under turbo the builds are done, and other packages' tests may be using them.
if (!process.env.TURBO_HASH) {
  const { name } = manifestIn(".");
  pnpm(`run build --filter=${name} --output-logs=errors-only`);
}
const vitest = join(dirname(createRequire(import.meta.url).resolve("vitest/package.json")), "vitest.mjs");
const config = join(root, "tooling/config/vitest.config.mjs");
// Extra certificates double the start-up of Node, and the tests start hundreds of processes.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const { status } = spawnSync(
  process.execPath,
  [vitest, "run", "--config", config, ...process.argv.slice(2)],
  { stdio: "inherit", env: { ...env, ...(manifestIn(".").exports && { TEST_THE_BUILD: "1" }) } },
);
process.exit(status ?? 1);
