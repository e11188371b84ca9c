import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { Random } from "@gridwright/io-core";
import { checkCases, parse } from "@gridwright/rotation";
import { describe, expect, it, vi } from "vitest";
import { folder, printed, run, save } from "../testing/run.js";
import { finished, runInShell, start } from "../testing/spawn.js";

const INPUT = await printed("rotation generate --count 3 --size 9 --shuffle");
const boards = save("boards.txt", INPUT);
const WORST = await printed(`rotation solve ${boards} --time 0`);
const GOOD = await printed(`rotation solve ${boards} --effort 100`);
const worst = save("worst.txt", WORST);
const isPosix = process.platform !== "win32";

const read = (name) => readFileSync(join(folder, name), "utf8");
const until = (test) => vi.waitFor(test, { timeout: 150_000, interval: 5 });

/** The length of each answer, all of which must be right. */
function lengthsIn(output, puzzles = parse(INPUT)) {
  const verdicts = checkCases(puzzles, output);
  expect(verdicts.filter(({ ok }) => !ok)).toEqual([]);
  return verdicts.map(({ length }) => length);
}

function expectNoLonger(lengths, before) {
  expect(lengths).toEqual(lengths.map((length, index) => Math.min(length, before[index])));
}

it.each([`solve ${boards} --effort 0`, `solve ${boards} --time 0`, `shorten ${boards} ${worst} --effort 0`])(
  "goes on from the file in %s",
  async (line) => {
    const { status, stdout } = await run(`rotation ${line} --save ${save("best.txt", GOOD)}`);
    expect([status, lengthsIn(stdout), read("best.txt")]).toEqual([0, lengthsIn(GOOD), stdout]);
  },
);

it("improves one case, and keeps the others", async () => {
  const { stdout } = await run(
    `rotation solve ${boards} --case 2 --effort 10 --save ${save("best.txt", WORST)}`,
  );
  const [second] = lengthsIn(stdout, parse(INPUT).slice(1, 2));
  expect(second).toBeLessThan(lengthsIn(WORST)[1]);
  expect(lengthsIn(read("best.txt"))).toEqual(lengthsIn(WORST).with(1, second));
});

it("saves what it prints in a new or empty file, as JSON too, and leaves no other file", async () => {
  mkdirSync(join(folder, "saves"));
  save("saves/empty", "");
  for (const flags of ["--save saves/new", "--save saves/new --format json", "--save saves/empty"]) {
    const { stdout } = await run(`rotation solve ${boards} --effort 1 --case 3 ${flags}`);
    expect(read(flags.split(" ")[1])).toBe(stdout);
  }
  expect(readdirSync(join(folder, "saves"))).toEqual(["empty", "new"]);
});

it.each(["--case 1", "--case 1 --format json", ""])(
  "keeps the answer to a lone case when it saves others with %j",
  async (flags) => {
    const lone = save("lone.txt", `${GOOD.split("\n\n")[1]}\n\n`);
    expect((await run(`rotation solve ${boards} --time 0 --save ${lone} ${flags}`)).status).toBe(0);
    expectNoLonger(lengthsIn(read(lone)), lengthsIn(WORST).with(1, lengthsIn(GOOD)[1]));
  },
);

it("keeps a proof that is saved as JSON, and never prints one on the file's word", async () => {
  const claim = JSON.parse(await printed(`rotation solve ${boards} --case 1 --effort 100 --format json`));
  const text = `${JSON.stringify({ ...claim, lowerBound: claim.length, shortest: true })}\n`;
  const line = `rotation solve ${boards} --case 1 --time 0 --save ${save("proof.json", text)}`;
  await run(line);
  expect(JSON.parse(await printed(`${line} --format json`)).shortest).toBe(false);
  expect(read("proof.json")).toBe(text);
});

it("goes on where a board is unreachable", async () => {
  const line = `rotation solve ${save("odd.txt", "2\n2 2\n2 1\n3 4\n2 2\n3 1\n4 2\n")} --save odd.out`;
  expect([(await run(line)).status, (await run(line)).status, read("odd.out")]).toEqual([
    1,
    1,
    "-1\n\n1\n0 1 1\n\n",
  ]);
});

it("holds the shortest answers ever saved, after any commands, killed or side by side", async () => {
  const random = new Random(1);
  const anyCommand = (budget) =>
    [
      random.pick([`rotation solve ${boards}`, `rotation shorten ${boards} ${worst}`]),
      budget,
      `--seed ${random.between(0, 99)} --format ${random.pick(["text", "text", "text", "json"])}`,
      ...random.pick([[], [`--case ${random.between(1, 3)}`]]),
      "--save shared.txt",
    ].join(" ");
  let shortest = lengthsIn(read(save("shared.txt", WORST)));
  for (let round = 0; round < 12; round++) {
    if (round % 4 === 1) {
      const before = statSync(join(folder, "shared.txt")).mtimeMs;
      const child = start(anyCommand("--time 3600"));
      await until(() => expect(statSync(join(folder, "shared.txt")).mtimeMs).not.toBe(before));
      child.kill("SIGKILL");
      await once(child, "exit");
      // A lock that it has left is stale at once, so that the next command need not wait.
      if (existsSync(join(folder, "shared.txt.lock"))) utimesSync(join(folder, "shared.txt.lock"), 0, 0);
    } else {
      const lines = [0, 1].map(() => anyCommand(`--effort ${random.pick([0, 1, 4 * round])}`));
      for (const [at, { status, stdout }] of (
        await Promise.all(lines.map((line) => finished(start(line))))
      ).entries()) {
        expect(status).toBe(0);
        const picked = /--case (\d)/.exec(lines[at])?.[1] - 1;
        const printed =
          picked >= 0
            ? shortest.with(picked, ...lengthsIn(stdout, [parse(INPUT)[picked]]))
            : lengthsIn(stdout);
        shortest = shortest.map((length, index) => Math.min(length, printed[index]));
      }
    }
    const saved = lengthsIn(read("shared.txt"));
    expectNoLonger(saved, shortest);
    shortest = saved;
  }
});

it.each([
  ["the boards", INPUT, ""],
  ["notes", "Buy milk.\n", ""],
  ["answers to other boards", await printed("rotation solve --time 0", "9x9#1\n9x9#2\n9x9#3"), ""],
  ["answers and a remark", `${GOOD}My best so far\n`, ""],
  ["answers that are cut short", GOOD.slice(0, -40), "--case 1"],
  ["the answer to another board", await printed("rotation solve --time 0", "9x9#1"), "--case 2"],
  ["answers to two boards of three", GOOD.split("\n\n", 2).join("\n\n"), ""],
  ["answers by other rules", GOOD, "--clockwise"],
])("leaves a file of %s as it is, before it searches", async (_, text, flags) => {
  expect(await run(`rotation solve --save ${save("other.txt", text)} --time 3600 ${flags}`, INPUT)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^other\.txt: the file is left as it is/),
  });
  expect(read("other.txt")).toBe(text);
});

it.runIf(isPosix)(
  "leaves a file that becomes something else during the search, and still prints",
  async () => {
    const child = start(`rotation solve ${boards} --time 3600 --save taken.txt`);
    const ended = finished(child);
    await until(() =>
      expect(readdirSync(folder).filter((name) => /^taken/.test(name))).toEqual(["taken.txt"]),
    );
    save("taken.txt", "Mine now.\n");
    child.kill("SIGTERM");
    const { stdout, stderr } = await ended;
    expect([lengthsIn(stdout).length, stderr, read("taken.txt")]).toEqual([
      3,
      expect.stringContaining("left as it is"),
      "Mine now.\n",
    ]);
  },
);

it.each([
  [`solve ${boards} --time 3600 --save absent/best.txt`, "no such file"],
  [`solve ${boards} --time 3600 --save ${boards}/best.txt`, "not a directory"],
  [`solve ${boards} --time 3600 --save .`, "not an ordinary file"],
  [`solve ${boards} --time 3600 --save -`, "the name of a file"],
  [`solve ${boards} --time 3600 --save ./${boards}`, "left as it is"],
  [`generate --size 3 --scrambles ${boards}`, "left as it is"],
  [`generate --size 3 --scrambles ${worst}`, "left as it is"],
  ["generate --size 3 --scrambles -", "the name of a file"],
  [`mark ${boards} --keep -`, "the name of a file"],
  ["package -", "the name of a file"],
])("refuses %s", async (line, words) => {
  expect(await run(`rotation ${line}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
  expect([read(boards), read(worst), existsSync(join(folder, "-"))]).toEqual([INPUT, WORST, false]);
});

it("writes testlib's report to no file named -", async () => {
  const { status } = await run(`rotation check --protocol testlib ${boards} ${worst} ${worst} -`);
  expect([status, existsSync(join(folder, "-"))]).toEqual([3, false]);
});

describe.runIf(isPosix)("a file that is replaced", () => {
  it.each([
    ["generate --size 3 --count 500 --scrambles", "4\n3\n"],
    [`solve ${boards} --effort 1 --save`, WORST],
  ])("stays whole when there is no room for %s", (line, old) => {
    const { status, stderr } = runInShell("ulimit -f 1", `rotation ${line} ${save("full.txt", old)}`);
    expect([status, stderr, read("full.txt")]).toEqual([2, expect.stringContaining("cannot write"), old]);
    expect(readdirSync(folder).filter((name) => name.includes("full"))).toEqual(["full.txt"]);
  });

  it("keeps its permissions, and a link to it", async () => {
    chmodSync(join(folder, save("private.txt", "4\n3\n")), 0o600);
    symlinkSync("private.txt", join(folder, "link"));
    await run("rotation generate --size 3 --scramble 7 --scrambles link");
    expect([read("private.txt"), statSync(join(folder, "link")).mode & 0o777]).toEqual(["7\n", 0o600]);
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  });

  it("is never the one that standard output goes to", () => {
    const { status, stderr } = runInShell("", "rotation generate --size 3 --scrambles both > both");
    expect([status, stderr]).toEqual([2, expect.stringContaining("standard output")]);
  });

  it("is never a pipe, which is written to", () => {
    runInShell("mkfifo pipe; cat pipe > piped &", "rotation generate --size 3 --scramble 7 --scrambles pipe");
    expect([statSync(join(folder, "pipe")).isFIFO(), read("piped")]).toEqual([true, "7\n"]);
  });
});
