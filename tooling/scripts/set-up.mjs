// Installs and builds with nothing but Node and npm. All its output goes to standard error.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const builtCommand = join(root, "apps/cli/dist/gridwright.js");

/** What tools make, and what no build reads. */
const NO_SOURCE = /^(node_modules|dist|\.turbo|testing|.*\.(generated\.ts|test\.ts|md))$/;

/** @param {string} folder */
export const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export const { packageManager } = manifestIn(root);

/**
 * Runs the pinned pnpm, and exits if it fails.
 * @param {string} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function pnpm(args, stdio = ["ignore", 2, 2]) {
  // A global install would send pnpm's own work to the global folder, and `npm -s` would hide its errors.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|force|loglevel)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(`npx --yes ${packageManager} ${args}`, { cwd: root, env, stdio, shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => (NO_SOURCE.test(name) ? [] : filesIn(join(path, name))));
}

/**
 * Runs `step` unless the files are as they were when it last wrote `stamp`.
 * @param {string} stamp
 * @param {string[]} files
 * @param {() => void} step
 */
function whenChanged(stamp, files, step) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;
  step();
  writeFileSync(stamp, fingerprint);
}

export function install() {
  whenChanged(join(root, "node_modules/.installed"), [join(root, "pnpm-lock.yaml")], () =>
    pnpm("install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false"),
  );
}

/** Turbo would notice changes too, but takes a second to say that there are none. */
export function buildCommand() {
  const sources = ["packages", "apps/cli", "tooling/config", "pnpm-lock.yaml"].flatMap((path) =>
    filesIn(join(root, path)),
  );
  whenChanged(join(root, "apps/cli/dist/.built"), sources, () => {
    install();
    pnpm("run build:cli");
  });
}
