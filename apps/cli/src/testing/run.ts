// Calls the built command's `main` in the test's own process. `spawn.ts` has the ways to start it as a process.
import fs, { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import os, { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";

const require = createRequire(import.meta.url);

export const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const SAMPLES = {
  pizza: ["2\n2 1\nB b H>R**\n1 1\nA a N>N\n", "Aa Ab\nBb Ba\nAa\n"],
  grinder: ["2\n2 2 0 2 0 1\n1 2 0 1 0 0\n", "impossible\n\nR*\n"],
  rotation: ["2\n2 3\n1 5 2\n4 6 3\n\n2 3\n5 6 2\n1 4 3\n", "1\n0 1 2\n\n2\n1 1 1\n0 1 2\n\n"],
};

export function save(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}

/** Sets a variable of the environment until the test ends. */
export function setEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A program makes this file to say that it hangs. Only then does its time limit pass. */
export const HUNG = join(folder, "hung");

/** Streams in memory, and a clock that counts a hundredth of a second for each program that is run. */
function memoryIo(input, limits) {
  const io = {
    stdout: [],
    stderr: [],
    readInput: async () => Buffer.from(input),
    async print(result) {
      for (const chunk of typeof result === "string" ? [result] : result) io.stdout.push(Buffer.from(chunk));
    },
    writeError: (text) => io.stderr.push(text),
    screenOf: () => ({ isTerminal: false, color: false }),
    keyboard: () => undefined,
    elapsed: () => limits.length / 100,
    after(seconds, action) {
      limits.push(seconds);
      const timer = setInterval(() => {
        if (!fs.existsSync(HUNG)) return;
        rmSync(HUNG);
        action();
      }, 5);
      return () => clearInterval(timer);
    },
    catchInterrupts: () => new AbortController().signal,
    interruptCode: () => undefined,
  };
  return io;
}

/** Runs `action` in the scratch folder, on three cores with no quota. The clock stands still, so searches count their work. */
async function onSteadyMachine(action) {
  const { readFileSync } = fs;
  const { availableParallelism } = os;
  const home = process.cwd();
  const now = performance.now();
  fs.readFileSync = (path, ...rest) => (path === "/proc/self/cgroup" ? "" : readFileSync(path, ...rest));
  os.availableParallelism = () => 3;
  performance.now = () => now;
  process.chdir(folder);
  try {
    return await action();
  } finally {
    process.chdir(home);
    delete performance.now;
    os.availableParallelism = availableParallelism;
    fs.readFileSync = readFileSync;
  }
}

/** Runs a command line. `contest` takes the place of the problem's own, and `limits` gets the time limit of each program's run. */
export async function run(line, input = "", { contest, limits = [] } = {}) {
  const argv = line.split(" ").filter(Boolean);
  const { main } = require(`../../dist/${argv[0] in SAMPLES ? argv[0] : "grinder"}.js`);
  const io = memoryIo(input, limits);
  const status = await onSteadyMachine(() => main(argv, io, contest && (async () => contest)));
  return { status, stdout: Buffer.concat(io.stdout).toString(), stderr: io.stderr.join("") };
}

/** What a command line prints. */
export const printed = async (line, input) => (await run(line, input)).stdout;

/** As `run`, with the number of worker threads that it started. */
export async function runCountingWorkers(line) {
  let workers = 0;
  const count = () => workers++;
  process.on("worker", count);
  const result = await run(line).finally(() => process.off("worker", count));
  return { ...result, workers };
}

/** As `map`, but it waits for each result before the next call, since the calls share a folder. */
export async function mapInTurn(items, call) {
  const results = [];
  for (const item of items) results.push(await call(item, results.length));
  return results;
}
