import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { folder, mapInTurn, printed, run, SAMPLES, save } from "./testing/run.js";
import { node, runApart, start } from "./testing/spawn.js";

describe.each(Object.entries(SAMPLES))("%s", (puzzle, [input, output]) => {
  const solved = { status: 0, stdout: output, stderr: "" };

  it("solves a file, and standard input", async () => {
    expect(await run(`${puzzle} solve ${save("in.txt", input)}`)).toEqual(solved);
    expect(await run(`${puzzle} solve -`, input)).toEqual(solved);
  });

  it("reads files as people save them", async () => {
    const windows = `\ufeff${input.replaceAll("\n", "\r\n")}`;
    const typed = input.replace(/.*\n/, "").replaceAll(" ", "\u00a0;\t").trimEnd().toLowerCase();
    for (const form of [
      windows,
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows, "utf16le").swap16(),
      typed,
    ]) {
      expect(await run(`${puzzle} solve`, form)).toEqual(solved);
    }
  });

  it("writes one JSON object for each case", async () => {
    const objects = (await printed(`${puzzle} solve --format json`, input))
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(objects).toMatchObject([{ case: 1 }, { case: 2, status: "solved" }]);
  });

  it("solves one case, and keeps its number", async () => {
    expect(await run(`${puzzle} solve --case 2 --format json --stats`, input)).toMatchObject({
      stdout: (await printed(`${puzzle} solve --format json`, input)).replace(/.*\n/, ""),
      stderr: expect.stringMatching(/^1 (case|board) in /m),
    });
  });

  it("refuses bad input with its place, and prints nothing", async () => {
    for (const bad of [
      "",
      `?\n${input}`,
      `${input}7`,
      input.replace("2", "3"),
      input.replace("\n2 ", "\n2.5 "),
    ]) {
      expect(await run(`${puzzle} solve ${save("bad.txt", bad)}`)).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^bad\.txt:\d+:\d+: [^\n]*\n( {2}.*\n +\^+\n)?$/),
      });
    }
  });

  it("draws in the terminal and as SVG", async () => {
    expect(await run(`${puzzle} show`, input)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Case 2"),
    });
    expect(await run(`${puzzle} show --svg --case 2`, input)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^<svg .*<\/svg>\n$/),
      stderr: "",
    });
    expect((await run(`${puzzle} show --case 3`, input)).status).toBe(2);
  });

  it("bundles a solver that runs alone", async () => {
    const source = await printed(`${puzzle} bundle`);
    const generated = await printed(`${puzzle} generate --count 5`);
    expect(Buffer.byteLength(source)).toBeLessThanOrEqual(50_000);
    expect(
      (
        await run(
          `${puzzle} check ${save("in.txt", generated)} -`,
          node([save("main.cjs", source)], generated).stdout,
        )
      ).status,
    ).toBe(0);
  });
});

it("shows the line of an error", async () => {
  expect((await run(`grinder solve ${save("floors.txt", "2\n1 1 0 0 0 0\n2 2 2 2 0 0\n")}`)).stderr).toBe(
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
])("refuses the usage %j", async (line, words) => {
  expect(await run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});

it("refuses a file past the size limit", async () => {
  truncateSync(join(folder, save("huge.txt", "")), 2 ** 28 + 1);
  expect(await run("grinder solve huge.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("256 MiB"),
  });
});

it("ends quietly when its reader goes away", async () => {
  const child = start(`grinder solve ${save("large.txt", "3000 3000 4499999 4500000 0 0")}`);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

it("still gives its verdict by the exit code when nobody reads it", async () => {
  const child = start(`grinder check ${save("in.txt", SAMPLES.grinder[0])} -`);
  await once(child.stdout.destroy(), "close");
  child.stdin.end("impossible\n\nimpossible\n");
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [1, null]]);
});

it("reads standard input from a pipe and from a file, and prints to both", () => {
  const [input, output] = SAMPLES.grinder;
  expect(runApart("grinder solve", input)).toEqual({ status: 0, stdout: output, stderr: "" });
  const files = [openSync(join(folder, save("in.txt", input)), "r"), openSync(join(folder, "out.txt"), "w")];
  runApart("grinder solve", null, { stdio: [...files, "pipe"] });
  for (const file of files) closeSync(file);
  expect(readFileSync(join(folder, "out.txt"), "utf8")).toBe(output);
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
      expect(runApart(line, SAMPLES.grinder[0], { stdio: ["pipe", full, "pipe"] })).toMatchObject({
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
  ])("keeps the result and exit code of %s when only its messages are lost", async (line, input) => {
    expect(runApart(line, input, { stdio: ["pipe", "pipe", full] })).toEqual({
      ...(await run(line, input)),
      stderr: null,
    });
  });
});

it("reads and writes pizza cards, and makes a booklet of them", async () => {
  const cards = await printed("pizza generate --difficulty beginner --count 2 --format cards");
  expect(cards).toMatch(/^# seed 0\nsize 3\n/);
  expect(await run("pizza solve", cards)).toEqual(
    await run("pizza solve", await printed("pizza generate --difficulty beginner --count 2")),
  );
  expect(JSON.parse(await printed("pizza explain --case 2 --format json", cards)).difficulty).toBe(
    "beginner",
  );
  expect(await run("pizza booklet", `${cards}\nsize 2\n`)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^<!doctype html>[\s\S]*Puzzle 2 <small>3×3, beginner/),
    stderr: "warning: case 3 has several solutions\n",
  });
  expect(await run("pizza booklet", "1 0\n".repeat(1001))).toMatchObject({ status: 2, stdout: "" });
});

it("prints in a booklet the seed of each file of cards, and no other comment", async () => {
  const [one, other] = await mapInTurn([4711, 5], (seed) =>
    printed(`pizza generate --unique --seed ${seed} --format cards`),
  );
  const joined = `${one}\n# seed 9 was too hard\n${other}`.replaceAll("\n", "\r\n");
  expect(await printed("pizza booklet --part answers", joined)).toMatch(
    /<h1>Answers: .*Made with seeds 4711, 5</s,
  );
  expect(
    await printed("pizza booklet --part answers", await printed("pizza generate --unique")),
  ).not.toContain("Made with");
});

it("names a long run of unanswered cases by its ends", async () => {
  expect((await run("pizza solve --time 0", "1 0\n".repeat(500))).stderr).toMatch(
    /^cases 1 to 500: the time ran out.*\n$/,
  );
});

it.each([
  [{}, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
])("draws into a pipe, with %j, in colour: %s", (variables, isColoured) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const pictures = Object.entries(SAMPLES).map(
    ([puzzle, [input]]) => runApart(`${puzzle} show`, input).stdout,
  );
  vi.unstubAllEnvs();
  expect(pictures.map((picture) => picture.includes("\x1b["))).toEqual(pictures.map(() => isColoured));
});
