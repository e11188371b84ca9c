import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { folder, printed, SAMPLES, save } from "../testing/run.js";
import { node } from "../testing/spawn.js";

/** Takes away what came after Node 15.8. The workflow also runs the bundles on that version itself. */
const AGE = `
  for (const name of ["performance", "atob", "structuredClone"]) delete globalThis[name];
  for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with", "isWellFormed", "toWellFormed"])
    for (const type of [Array, String, Object.getPrototypeOf(Int8Array)]) delete type.prototype[name];
  delete Object.hasOwn;
  delete require("buffer").isAscii;
  WebAssembly.Module = function () { throw new Error("no SIMD"); };`;
const FLAGS = { pizza: "", grinder: "", rotation: "--count 3 --size 8" };

describe.each(Object.keys(SAMPLES))("the bundle of %s", (name) => {
  const source = () => printed(`${name} bundle`);
  const verdict = (input, output) => printed(`${name} check ${save("in.txt", input)} -`, output);

  it("runs without what is newer than Node 15, and as a module", async () => {
    const input = await printed(`${name} generate ${FLAGS[name]}`);
    const age = join(folder, save("age.cjs", AGE));
    expect(
      await verdict(input, node(["--require", age, save("main.cjs", await source())], input).stdout),
    ).toMatch(/^ok/);
    expect(await verdict(input, node([save("main.mjs", await source())], input).stdout)).toMatch(/^ok/);
  });

  it("has a checker that does too, whatever the output's encoding", async () => {
    const input = await printed(`${name} generate --count 20 --size ${name === "pizza" ? 3 : 12}`);
    const output = `${await printed(`${name} solve${name === "rotation" ? " --effort 0" : ""}`, input)}${name === "pizza" ? "\n".repeat(2000) : ""}`;
    const judge = [
      "--require",
      `./${save("age.cjs", AGE)}`,
      fileURLToPath(new URL(`../../dist/judge-${name}.cjs`, import.meta.url)),
    ];
    for (const bytes of [Buffer.from(output), Buffer.from(`\ufeff${output}`, "utf16le")])
      expect(node([...judge, "check", save("in.txt", input), "ans", "."], bytes).status).toBe(42);
    expect(node([...judge, "validate"], input).status).toBe(42);
  });

  it("waits for a slow pipe that does not block", async () => {
    const [input] = SAMPLES[name];
    // Opening the stream makes the pipe non-blocking.
    const open = join(folder, save("open.cjs", 'process.stdin; console.error("open")'));
    const child = spawn(process.execPath, ["--require", open, save("main.cjs", await source())], {
      cwd: folder,
    });
    const output = text(child.stdout);
    await once(child.stderr, "data");
    child.stdin.write(input.slice(0, 5));
    await sleep(300);
    child.stdin.end(input.slice(5));
    expect(await verdict(input, await output)).toMatch(/^ok/);
  });
});

it("spends what another time limit allows", async () => {
  const input = await printed("rotation generate --size 20 --count 40 --shuffle");
  // With the clocks still, the budget is counted in work.
  const still =
    "performance.now = process.uptime = () => 0; process.cpuUsage = () => ({ user: 0, system: 0 });";
  const linesWith = async (flag) =>
    node(
      [
        "--require",
        `./${save("still.cjs", still)}`,
        save("main.cjs", await printed(`rotation bundle ${flag}`)),
      ],
      input,
    ).stdout.split("\n").length;
  expect(await linesWith("--time 2")).toBeLessThan(0.95 * (await linesWith("--time 0.1")));
});
