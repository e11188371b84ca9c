import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

it.skipIf(process.platform === "win32").each([
  [0, /^Working\n$/],
  [3, /^Working\nlog\nwarning\n\nThe set-up failed at: pnpm install\n$/],
])("shows the log of a step that exits %i only if that is a failure", (status, stderr) => {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "npx"), `#!/bin/sh\necho log\necho warning >&2\nexit ${status}\n`, {
    mode: 0o755,
  });
  const result = spawnSync(process.execPath, ["--input-type=module"], {
    input: 'import { pnpm } from "./scripts/set-up.mjs"; pnpm("install", "Working");',
    env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
    encoding: "utf8",
  });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(stderr) });
});
