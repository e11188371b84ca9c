import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { root } from "../scripts/set-up.mjs";

it.each([
  ["install", "built"],
  ["pack", "built"],
  ["add", ""],
  ["remove", ""],
  ["update", ""],
])("builds the command during %s only if the manifest agrees with the lock file", (command, printed) => {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(root, "tooling/scripts/prepare.mjs"), join(folder, "prepare.mjs"));
  writeFileSync(
    join(folder, "set-up.mjs"),
    'export const root = "."; export const buildCommand = () => process.stdout.write("built");',
  );
  const env = { ...process.env, npm_command: command };
  expect(execFileSync(process.execPath, ["prepare.mjs"], { cwd: folder, env, encoding: "utf8" })).toBe(
    printed,
  );
});
