// Runs this package's tests, after building it and all that it needs. `--long` picks the long ones. Other arguments go to vitest.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { manifestIn, pnpm, root } from "./set-up.mjs";

const manifest = manifestIn(".");
const isUnderTurbo = process.env.TURBO_HASH !== undefined;
// Under turbo the builds are done, and other packages' tests may be using them.
if (!isUnderTurbo) pnpm(`run build --filter=${manifest.name} --output-logs=errors-only`);

const vitest = join(dirname(createRequire(import.meta.url).resolve("vitest/package.json")), "vitest.mjs");
const config = join(root, "tooling/config/vitest.config.mjs");
const given = process.argv.slice(2);
const filter = `--tags-filter=${given.includes("--long") ? "long" : "!long"}`;
const args = [
  vitest,
  "run",
  "--config",
  config,
  filter,
  ...given.filter((argument) => argument !== "--long"),
];
if (isUnderTurbo) args.push("--reporter=dot");
// Extra certificates double the start-up of Node, and the tests start many processes.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
if (manifest.exports) env.TEST_THE_BUILD = "1";
// A test file whose tests are all left out never clears up, so the run has a temporary folder of its own.
const scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
Object.assign(env, { TMPDIR: scratch, TEMP: scratch, TMP: scratch });

const { status, stdout } = spawnSync(process.execPath, args, {
  env,
  stdio: ["inherit", isUnderTurbo ? "pipe" : "inherit", "inherit"],
  encoding: "utf8",
  maxBuffer: Number.POSITIVE_INFINITY,
});
rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
// Among all the packages' tests, one that passes gets one line.
if (isUnderTurbo) {
  const count = /^ +Tests +(\d+ passed)/m.exec(stripVTControlCharacters(stdout))?.[1];
  console.log(status === 0 && count ? count : stdout);
}
process.exitCode = status ?? 1;
