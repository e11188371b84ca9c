// The command as a process of its own, for the tests of signals, pipes, limits and platforms.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { folder, save } from "./run.js";

// The commands inherit this, and their pictures must not depend on who runs the tests.
delete process.env.FORCE_COLOR;
delete process.env.NO_COLOR;

const command = fileURLToPath(new URL("../../dist/gridwright.js", import.meta.url));
const argumentsOf = (line, nodeFlags) => [...nodeFlags, command, ...line.split(" ").filter(Boolean)];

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

export const runApart = (line, input = "", { stdio, nodeFlags = [] } = {}) =>
  node(argumentsOf(line, nodeFlags), input, stdio);

/** As `runApart`, through a shell that first runs `before`. `line` may redirect the command's streams. */
export function runInShell(before, line) {
  const script = `${before}\nexec "$0" "$1" ${line}`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, command], {
    cwd: folder,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

/** The command is ended with its test, passed or failed. After SIGHUP it takes along any program that it runs. */
export function start(line, nodeFlags = []) {
  const child = spawn(process.execPath, argumentsOf(line, nodeFlags), { cwd: folder });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill(process.platform === "win32" ? "SIGKILL" : "SIGHUP");
    await exited;
  });
  return child;
}

/** What `runApart` gives, for a command that was started. */
export async function finished(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { status, stdout, stderr };
}

/** Node's flags that run this source before the command. */
export const preloading = (name, source) => ["--require", `./${save(name, source)}`];

/** Node's flags that make the command take this machine for another platform. `node:os` loads first, to keep its own temporary folder. */
export const asPlatform = (platform) =>
  preloading(
    `${platform}.cjs`,
    `require("node:os"); Object.defineProperty(process, "platform", { value: "${platform}" });`,
  );
