import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, vi } from "vitest";

// The commands inherit this, and their pictures must not depend on who runs the tests.
delete process.env.FORCE_COLOR;
delete process.env.NO_COLOR;

const command = fileURLToPath(new URL("../../dist/gridwright.js", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
afterAll(() => {
  rmSync(folder, { recursive: true });
  // So that the next test file loads this anew, and gets a folder of its own.
  vi.resetModules();
});

export const SAMPLES = {
  pizza: ["2\n2 1\nB b H>R**\n1 1\nA a N>N\n", "Aa Ab\nBb Ba\nAa\n"],
  grinder: ["2\n2 2 0 2 0 1\n1 2 0 1 0 0\n", "impossible\n\nR*\n"],
  rotation: ["2\n2 3\n1 5 2\n4 6 3\n\n2 3\n5 6 2\n1 4 3\n", "1\n0 1 2\n\n2\n1 1 1\n0 1 2\n\n"],
};

export function node(args, input = "", stdio = "pipe") {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    input,
    stdio,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Runs the built command in a scratch folder. */
export const run = (line, input, stdio) => node([command, ...line.split(" ").filter(Boolean)], input, stdio);
export const start = (line, nodeFlags = []) =>
  spawn(process.execPath, [...nodeFlags, command, ...line.split(" ")], { cwd: folder });

/** As `run`, through a shell that first runs `before`. `line` may redirect the command's streams. */
export function runInShell(before, line) {
  const script = `${before}\nexec "$0" "$1" ${line}`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, command], {
    cwd: folder,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

const STEADY = ["--require", fileURLToPath(new URL("steady-machine.cjs", import.meta.url))];

/** As `run` and `start`, with clocks that go by the work done, on three cores. */
export const runSteadily = (line, input, nodeFlags = []) =>
  node([...STEADY, ...nodeFlags, command, ...line.split(" ").filter(Boolean)], input);
export const startSteadily = (line) => start(line, STEADY);

/** What `run` gives, for a command that was started. */
export async function finished(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { status, stdout, stderr };
}

export function save(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}
