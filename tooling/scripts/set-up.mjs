// Installs and builds with nothing but Node and npm. Its progress goes to standard error, and its log only if a step fails.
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
 * Runs the pinned pnpm, and exits if it fails. With `progress`, that line stands in for its output unless it fails.
 * @param {string} args
 * @param {string} [progress]
 */
export function pnpm(args, progress) {
  // A global install would send pnpm's own work to the global folder, and `npm -s` would hide its errors.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|force|loglevel)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1" };
  if (progress) console.error(progress);
  const { status, stdout } = spawnSync(`npx --yes ${packageManager} ${args}${progress ? " 2>&1" : ""}`, {
    cwd: root,
    env,
    stdio: progress ? ["ignore", "pipe", 2] : "inherit",
    shell: true,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return;
  if (progress) console.error(`${stdout}\nThe set-up failed at: pnpm ${args}`);
  process.exit(status ?? 1);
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
    pnpm(
      "install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false",
      "Installing what gridwright needs…",
    ),
  );
}

/** Turbo would notice changes too, but takes a second to say that there are none. */
export function buildCommand() {
  const sources = ["packages", "apps/cli", "tooling/config", "pnpm-lock.yaml"].flatMap((path) =>
    filesIn(join(root, path)),
  );
  whenChanged(join(root, "apps/cli/dist/.built"), sources, () => {
    install();
    pnpm("run build:cli", "Building the command…");
  });
}
