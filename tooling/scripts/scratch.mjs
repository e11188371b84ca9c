// What the release checks share: a folder outside the checkout, and running programs in it.
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageManager, root } from "./set-up.mjs";

export const PNPM = `npx --yes ${packageManager}`;
export const PUBLISHED = [
  ...readdirSync(join(root, "packages")).map((name) => `packages/${name}`),
  "apps/cli",
];

const scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @param {string} name */
export function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/**
 * Runs a command as a user would, without the variables that `pnpm run` adds. Returns its standard output.
 * @param {string} command
 * @param {string} cwd
 * @param {{ input?: string, env?: Record<string, string> }} [options]
 */
export function shell(command, cwd, { input = "", env = {} } = {}) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|INIT_CWD$)/.test(name),
  );
  return execSync(command, {
    cwd,
    input,
    env: { ...Object.fromEntries(own), ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/**
 * Packs one of `PUBLISHED`, and returns the tarball's path.
 * @param {string} path
 */
export function pack(path, checkout = root) {
  const tarball = join(scratch, `${path.replace("/", "-")}.tgz`);
  shell(`${PNPM} pack --out "${tarball}"`, join(checkout, path));
  return tarball;
}
