import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { folder, node, run, SAMPLES, save } from "../testing/run.js";

/** Takes away what came after Node 15.8. The workflow also runs the bundles on that version itself. */
const AGE = `
  for (const name of ["performance", "atob", "structuredClone"]) delete globalThis[name];
  for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"])
    for (const type of [Array, String, Object.getPrototypeOf(Int8Array)]) delete type.prototype[name];
  delete Object.hasOwn;
  WebAssembly.Module = function () { throw new Error("no SIMD"); };`;
const FLAGS = { pizza: "", grinder: "", rotation: "--count 3 --size 8" };

describe.each(Object.keys(SAMPLES))("the bundle of %s", (name) => {
  const source = () => run(`${name} bundle`).stdout;
  const verdict = (input, output) => run(`${name} check ${save("in.txt", input)} -`, output).stdout;

  it("runs without what is newer than Node 15, and as a module", () => {
    const input = run(`${name} generate ${FLAGS[name]}`).stdout;
    const age = join(folder, save("age.cjs", AGE));
    expect(verdict(input, node(["--require", age, save("main.cjs", source())], input).stdout)).toMatch(/^ok/);
    expect(verdict(input, node([save("main.mjs", source())], input).stdout)).toMatch(/^ok/);
  });

  it("waits for a slow pipe that does not block", async () => {
    const [input] = SAMPLES[name];
    // Opening the stream makes the pipe non-blocking.
    const open = join(folder, save("open.cjs", 'process.stdin; console.error("open")'));
    const child = spawn(process.execPath, ["--require", open, save("main.cjs", source())], { cwd: folder });
    const output = text(child.stdout);
    await once(child.stderr, "data");
    child.stdin.write(input.slice(0, 5));
    await sleep(300);
    child.stdin.end(input.slice(5));
    expect(verdict(input, await output)).toMatch(/^ok/);
  });
});
