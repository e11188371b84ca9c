import { spawn, spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder } from "../../scripts/scratch.mjs";
import { builtCommand } from "../../scripts/set-up.mjs";

const folder = newFolder("bench");
const inputPath = join(folder, "in");
const outputPath = join(folder, "out");
const probePath = join(folder, "probe.cjs");
// On Linux a child's maxRSS starts at its parent's, so the peak is read from /proc there.
writeFileSync(
  probePath,
  `const fs = require("node:fs");
  process.on("exit", () => {
    const own = process.platform === "linux" && /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"));
    fs.writeSync(3, (own ? own[1] : process.resourceUsage().maxRSS) + " ");
  });`,
);

// Extra certificates double the start-up of Node.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export interface Run {
  readonly output: string;
  readonly seconds: number;
  readonly mebibytes: number;
}

/** Runs Node as a whole process, with files on both ends, as a judge does. An exit code above `worstExit` is a failure. */
export function runNode(
  args: readonly string[],
  input: string,
  launcher: readonly string[] = [],
  worstExit = 0,
): Run {
  writeFileSync(inputPath, input);
  const files = [openSync(inputPath, "r"), openSync(outputPath, "w")];
  const start = performance.now();
  const [program, ...rest] = [...launcher, process.execPath, "--require", probePath, ...args];
  const done = spawnSync(program, rest, {
    env,
    stdio: [...files, "pipe", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  for (const file of files) closeSync(file);
  if (done.status === null || done.status > worstExit)
    throw new Error(`${args.join(" ")} failed: ${done.stderr}`);
  return {
    output: readFileSync(outputPath, "latin1"),
    seconds,
    mebibytes: Math.max(...String(done.output[3]).split(" ").map(Number)) / 1024,
  };
}

/** Runs Node on one core, as a judge does. With `isShared` a busy loop takes half of that core. It needs Linux. */
export function runOnOneCore(args: readonly string[], input: string, isShared: boolean): Run {
  const pin = ["-c", "0"];
  const rival = isShared
    ? spawn("taskset", [...pin, "timeout", "60", "sh", "-c", "while :; do :; done"], { stdio: "ignore" })
    : undefined;
  try {
    return runNode(args, input, ["taskset", ...pin]);
  } finally {
    rival?.kill();
  }
}

export const runCommand = (line: string, input = "", command: string = builtCommand, worstExit = 0): Run =>
  runNode([command, ...line.split(" ").filter(Boolean)], input, [], worstExit);

/** Saves a one-file solver, and returns its path. */
export function saveBundle(puzzle: string, command: string = builtCommand): string {
  const path = join(folder, `${puzzle}.cjs`);
  writeFileSync(path, runCommand(`${puzzle} bundle`, "", command).output);
  return path;
}

/** The run that took the median time. */
export function medianRun(count: number, run: () => Run): Run {
  return Array.from({ length: count }, run).sort((a, b) => a.seconds - b.seconds)[count >> 1];
}

export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

export function printHeading(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map((_, column) => (column === 0 ? "---" : "--:")));
}
