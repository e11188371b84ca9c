// What goes wrong on our side ends the run, and is never a student's verdict. What a program writes harms no other.
import fs, { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderOf, markClass, marking, ONE_FLOOR, rowsOf } from "../testing/classes.js";
import { isInstalled, saveIn } from "../testing/programs.js";
import { folder, run, save, setEnv } from "../testing/run.js";

const RIGHT = 'console.log("R*");';
const CLASS = { "ann.js": RIGHT, "bo.js": `${RIGHT} // bo`, "cy.js": RIGHT };
const script = (body) => `#!/bin/sh\n${body}\n`;

/** Lets `replacement` stand in for a function of `fs`. It gets the real one first. */
function replace(name, replacement) {
  const real = fs[name];
  const spy = vi.spyOn(fs, name).mockImplementation((...args) => replacement(real, ...args));
  onTestFinished(() => spy.mockRestore());
}

function expectStoppedAfterAnn(result, words) {
  expect(rowsOf(result)).toMatchObject([{ student: "ann.js", ok: true }]);
  expect(result.status).toBe(2);
  expect(result.stderr).toMatch(/Stopped, with \d students? not finished/);
  expect(result.stderr).toContain(words);
}

it.each([
  ["copying a student's files", (path, text) => /Main\.js/.test(path) && /bo/.test(text)],
  ["keeping an output", (path) => /bo-js-outputs/.test(path)],
])("prints the finished rows if the disk is full when %s", async (_, isFull) => {
  const line = marking(`${folderOf(CLASS)} --keep ${folderOf({})}`);
  replace("writeFileSync", (write, path, text, options) => {
    if (isFull(path, text)) throw Object.assign(new Error("no space left"), { code: "ENOSPC" });
    write(path, text, options);
  });
  expectStoppedAfterAnn(await run(line), "no space left");
});

it("does not blame a program for a disk that something else filled while it ran", async () => {
  const filled = join(folder, "filled");
  const path = folderOf({
    ...CLASS,
    "bo.js": `require("fs").writeFileSync(${JSON.stringify(filled)}, ""); process.exit(1);`,
  });
  replace("statfsSync", (real, at) => (fs.existsSync(filled) ? { bavail: 0, bsize: 4096 } : real(at)));
  expectStoppedAfterAnn(await run(marking(`${path} --unconfined`)), "is full");
});

it("takes a file system with no size for one with room", async () => {
  replace("statfsSync", () => ({ blocks: 0, bavail: 0, bsize: 4096 }));
  expect(await markClass({ "ann.js": RIGHT })).toMatchObject([{ ok: true }]);
});

describe.skipIf(process.platform === "win32")("on POSIX", () => {
  it.runIf(isInstalled("gcc"))("does not blame a student for a compiler that is broken", async () => {
    saveIn("broken/bin/gcc", script('[ "$1" = --version ] || { echo "cc1: not found" >&2; exit 1; }'), 0o755);
    setEnv("PATH", `${join(folder, "broken/bin")}:${process.env.PATH}`);
    const result = await run(marking(folderOf({ "ann.js": RIGHT, "bo.c": "int main(void) {}" })));
    expectStoppedAfterAnn(result, "even on an empty program:\ncc1: not found");
  });

  it.each([
    ["one large file", "exec cat /dev/zero > log"],
    ["a large temporary file, and ends", 'head -c 70000000 /dev/zero > "$(mktemp)"; echo "R*"'],
    ["many empty files", "i=0; while :; do i=$((i + 1)); : > $i; done"],
  ])("stops a program that writes %s, and clears up after it", async (_, body) => {
    const scratch = join(folder, folderOf({}));
    setEnv("TMPDIR", scratch);
    const rows = await markClass({
      ann: script(body),
      bo: script("head -c 9000000 /dev/zero > log && echo 'R*'"),
    });
    expect(rows).toMatchObject([
      { verdict: "too much output", message: expect.stringContaining("files") },
      { ok: true },
    ]);
    expect(readdirSync(scratch)).toEqual([]);
  });

  it("stops it sooner on a disk that it would fill", async () => {
    replace("statfsSync", () => ({ bavail: 20, bsize: 2 ** 20 }));
    const rows = await markClass({ ann: script("head -c 15000000 /dev/zero > log; echo 'R*'") });
    expect(rows).toMatchObject([{ verdict: "too much output" }]);
  });

  it("gives each run the student's files as they were, whatever the last one left", async () => {
    const spoil = "rm laid; : > left; mkdir -p locked/in; chmod 500 locked";
    const files = { "ann/solve": script(`[ -e left ] || cat laid; ${spoil}`), "ann/laid": "R*\n" };
    const [{ groups }] = await markClass(files, `--input ${save("again.txt", ONE_FLOOR)}`);
    expect(groups).toMatchObject([{ passed: 2, files: 2 }]);
  });
});
