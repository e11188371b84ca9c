import { once } from "node:events";
import { closeSync, existsSync, openSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { folder, node, run, SAMPLES, save, start } from "./testing/run.js";

describe.each(Object.entries(SAMPLES))("%s", (puzzle, [input, output]) => {
  const solved = { status: 0, stdout: output, stderr: "" };

  it("solves a file, and standard input", () => {
    expect(run(`${puzzle} solve ${save("in.txt", input)}`)).toEqual(solved);
    expect(run(`${puzzle} solve -`, input)).toEqual(solved);
  });

  it("reads files as people save them", () => {
    const windows = `\ufeff${input.replaceAll("\n", "\r\n")}`;
    const typed = input.replace(/.*\n/, "").replaceAll(" ", "\u00a0;\t").trimEnd().toLowerCase();
    for (const form of [
      windows,
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows, "utf16le").swap16(),
      typed,
    ]) {
      expect(run(`${puzzle} solve`, form)).toEqual(solved);
    }
  });

  it("writes one JSON object for each case", () => {
    const objects = run(`${puzzle} solve --format json`, input)
      .stdout.trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(objects).toMatchObject([{ case: 1 }, { case: 2, status: "solved" }]);
  });

  it("solves one case, and keeps its number", () => {
    expect(run(`${puzzle} solve --case 2 --format json --stats`, input)).toMatchObject({
      stdout: run(`${puzzle} solve --format json`, input).stdout.replace(/.*\n/, ""),
      stderr: expect.stringMatching(/^1 (case|board) in /m),
    });
  });

  it("refuses bad input with its place, and prints nothing", () => {
    for (const bad of [
      "",
      `?\n${input}`,
      `${input}7`,
      input.replace("2", "3"),
      input.replace("\n2 ", "\n2.5 "),
    ]) {
      expect(run(`${puzzle} solve ${save("bad.txt", bad)}`)).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^bad\.txt:\d+:\d+: [^\n]*\n( {2}.*\n +\^+\n)?$/),
      });
    }
  });

  it("draws in the terminal and as SVG", () => {
    expect(run(`${puzzle} show`, input)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Case 2"),
    });
    expect(run(`${puzzle} show --svg --case 2`, input)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^<svg .*<\/svg>\n$/),
      stderr: "",
    });
    expect(run(`${puzzle} show --case 3`, input).status).toBe(2);
  });

  it("bundles a solver that runs alone", () => {
    const source = run(`${puzzle} bundle`).stdout;
    const generated = run(`${puzzle} generate --count 5`).stdout;
    expect(Buffer.byteLength(source)).toBeLessThanOrEqual(50_000);
    expect(
      run(
        `${puzzle} check ${save("in.txt", generated)} -`,
        node([save("main.cjs", source)], generated).stdout,
      ).status,
    ).toBe(0);
  });
});

it("shows the line of an error", () => {
  expect(run(`grinder solve ${save("floors.txt", "2\n1 1 0 0 0 0\n2 2 2 2 0 0\n")}`).stderr).toBe(
    "floors.txt:3:5: case 2: the belts add up to 4, but the 2×2 floor needs 3\n  2 2 2 2 0 0\n      ^^^^^^^\n",
  );
});

it.each([
  ["", "Usage"],
  ["chess solve", "unknown command"],
  ["pizza solve missing.txt", "no such file"],
  ["pizza solve .", "folder"],
  ["rotation solve --time soon", "number of seconds"],
  ["rotation solve --time 1 --effort 1", "cannot be used with"],
  ["rotation generate --size 1", "a side"],
  ["pizza generate --size 3x4", "square"],
])("refuses the usage %j", (line, words) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});

it("refuses a file past the size limit", () => {
  truncateSync(join(folder, save("huge.txt", "")), 2 ** 28 + 1);
  expect(run("grinder solve huge.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("256 MiB"),
  });
});

it("ends quietly when its reader goes away", async () => {
  const child = start(`grinder solve ${save("large.txt", "3000 3000 4499999 4500000 0 0")}`);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

describe.runIf(existsSync("/dev/full"))("on a full disk", () => {
  let full = -1;
  beforeAll(() => {
    full = openSync("/dev/full", "w");
  });
  afterAll(() => closeSync(full));

  it.each(["--help", "--version", "pizza --help", "rotation help solve", "grinder solve", "grinder bundle"])(
    "says in one line that %s cannot be written",
    (line) => {
      expect(run(line, SAMPLES.grinder[0], ["pipe", full, "pipe"])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^gridwright: cannot write the output: .*\n$/),
      });
    },
  );

  it.each([
    ["grinder solve --stats", SAMPLES.grinder[0]],
    ["grinder solve", "nonsense"],
    ["rotation solve", "2 2\n2 1\n3 4"],
    ["pizza", ""],
    ["pizza check --protocol testlib missing - -", ""],
  ])("keeps the result and exit code of %s when only its messages are lost", (line, input) => {
    expect(run(line, input, ["pipe", "pipe", full])).toEqual({ ...run(line, input), stderr: null });
  });
});

it("reads and writes pizza cards, and makes a booklet of them", () => {
  const cards = run("pizza generate --difficulty beginner --count 2 --format cards").stdout;
  expect(cards).toMatch(/^size 3\n/);
  expect(run("pizza solve", cards)).toEqual(
    run("pizza solve", run("pizza generate --difficulty beginner --count 2").stdout),
  );
  expect(JSON.parse(run("pizza explain --case 2 --format json", cards).stdout).difficulty).toBe("beginner");
  expect(run("pizza booklet", `${cards}\nsize 2\n`)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^<!doctype html>[\s\S]*Puzzle 2 <small>3×3, beginner/),
    stderr: "warning: case 3 has several solutions\n",
  });
  expect(run("pizza booklet", "1 0\n".repeat(1001))).toMatchObject({ status: 2, stdout: "" });
});

it("names a long run of unanswered cases by its ends", () => {
  expect(run("pizza solve --time 0", "1 0\n".repeat(500)).stderr).toMatch(
    /^cases 1 to 500: the time ran out.*\n$/,
  );
});

it.each([
  [{}, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
])("draws into a pipe, with %j, in colour: %s", (variables, isColoured) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const pictures = Object.entries(SAMPLES).map(([puzzle, [input]]) => run(`${puzzle} show`, input).stdout);
  vi.unstubAllEnvs();
  expect(pictures.map((picture) => picture.includes("\x1b["))).toEqual(pictures.map(() => isColoured));
});
