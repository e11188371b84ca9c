import { describe, expect, it } from "vitest";
import { saveIn } from "../../testing/programs.js";
import { mapInTurn, printed, run, SAMPLES, save } from "../../testing/run.js";
import { changeOf, sizeClasses } from "./figures.js";

const [input, best] = SAMPLES.rotation;
save("in", input);
save("best", best);
save("long", best.replace("1\n0 1 2", "3\n1 1 2\n1 1 2\n1 1 2"));
save("wrong", "1\n0 1 2\n\n0\n");
const rowsOf = async (args) =>
  (await printed(`rotation compare in ${args} --format json`)).trimEnd().split("\n").map(JSON.parse);

it("counts each output's cases, moves and points, against the first", async () => {
  expect(await rowsOf("long best wrong")).toMatchObject([
    { output: "long", accepted: 2, moves: 5, score: 75, better: 0, worse: 0 },
    { output: "best", accepted: 2, moves: 3, score: 100, better: 1, worse: 0 },
    { output: "wrong", accepted: 1, moves: 1, score: 50, better: 1, worse: 1 },
  ]);
  expect(await rowsOf(`long best --scrambles ${save("lengths", "4\n3\n")}`)).toMatchObject([
    { score: 2, points: 75 },
    { score: 3, points: 100 },
  ]);
  expect(
    await mapInTurn(
      ["long best", "long wrong", "absent"],
      async (args) => (await run(`rotation compare in ${args}`)).status,
    ),
  ).toEqual([0, 1, 2]);
});

it("says which is better, and which cases to look at", async () => {
  const { stdout } = await run("rotation compare in best long wrong");
  // Moves + 1 doubles on one board of two, and the square root of 2 is 1.4142.
  expect(stdout).toMatch(
    /^long takes 41\.42% more moves than best .* That could be chance\.\nwrong is rejected on 1 case/,
  );
  expect(stdout).toMatch(/Where long loses most\ncase .*\n +1 +2×3 +1 +1 +3\n/);
  expect(stdout).toMatch(/Where wrong loses most\ncase .*fault\n +2 +2×3 +2 +2 +wrong +\w/);
  expect(await printed("rotation compare in long best --format csv")).toMatch(
    /\nbest,2,3,1,100,-29\.29,1,0\n$/,
  );
});

it("sets figures side by side only over the same boards, so that giving up gains nothing", async () => {
  save("gave-up", "0\n\n2\n1 1 1\n0 1 2\n");
  const { stdout } = await run(`rotation compare in long gave-up ${save("nothing", "")}`);
  expect(stdout).toMatch(
    /over the 1 board that all solve\n.*\nlong +2 +2 +1\.000 .*\ngave-up +1 +2 +1\.000 /,
  );
  expect(stdout).toMatch(/\n2×3 +1 of 2 +1\.000 +1\.000 +0\.00%\n/);
});

it("takes a file that is named twice for two entrants", async () => {
  expect(await printed("rotation compare in best best --format csv")).toMatch(/\nbest,2,3,1,100,0,0,0\n$/);
});

it("gives Student's interval", () => {
  // A textbook's example: the mean of 1 to 10 is 5.5, give or take 2.166.
  const { low, high } = changeOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(Math.log1p(low / 100)).toBeCloseTo(5.5 - 2.166, 1);
  expect(Math.log1p(high / 100)).toBeCloseTo(5.5 + 2.166, 1);
});

it("groups many shapes by their cells, smallest first, and loses no board", () => {
  const boards = Array.from({ length: 199 }, (_, index) => ({ rows: 200 - index, cols: 200 - index }));
  const classes = sizeClasses(boards);
  expect(classes.slice(0, 2).map(({ name, cases }) => [name, cases.length])).toEqual([
    ["4 to 9 cells", 2],
    ["10 to 25 cells", 2],
  ]);
  expect(classes.flatMap(({ cases }) => cases)).toHaveLength(199);
});

it.skipIf(process.platform === "win32")(
  "writes a page with plots, that needs no other file and keeps names text",
  async () => {
    const { stdout } = await run(
      `rotation compare in best ${save("<script>&.txt", best)} ${save("empty", "")} --format html`,
    );
    expect(stdout.match(/<svg /g)).toHaveLength(2);
    expect(stdout).toContain("&#60;script&#62;&#38;.txt");
    expect(stdout).not.toMatch(/<script|src=|href=|NaN|Infinity|undefined/);
  },
);

it("blames a scrambles file of the wrong length", async () => {
  for (const verb of ["compare", "check"])
    expect((await run(`rotation ${verb} in best --scrambles ${save("short", "4\n")}`)).stderr).toMatch(
      /^short.* 2 boards, found 1/,
    );
});

describe("with programs", () => {
  const printing = (name, text) => save(name, `process.stdout.write(${JSON.stringify(text)});`);

  it("runs each on the boards in the contest's format, and gives its time", async () => {
    const reads = save(
      "reads.js",
      `if (require("fs").readFileSync(0, "utf8") === ${JSON.stringify(input)}) console.log(${JSON.stringify(best)});`,
    );
    const pasted = save("pasted", "1 5 2\n4 6 3\n\n5 6 2\n1 4 3\n");
    const rows = (await printed(`rotation compare ${pasted} long ${reads} --format json`))
      .trimEnd()
      .split("\n")
      .map(JSON.parse);
    expect(rows).toMatchObject([
      { moves: 5 },
      { output: "reads.js", moves: 3, better: 1, seconds: expect.any(Number) },
    ]);
    expect(rows[0]).not.toHaveProperty("seconds");
    expect(await printed(`rotation compare in long ${reads}`)).toMatch(
      /points +seconds .*\nlong .*\nreads\.js .* 100\.00 +\d+\.\d\d /,
    );
  });

  it.skipIf(process.platform === "win32")(
    "runs a script, but reads an output that has the executable bit",
    async () => {
      const names = [saveIn("script", "#!/bin/sh\ncat best\n", 0o755), saveIn("marked", best, 0o755)];
      expect((await rowsOf(names.join(" "))).map((row) => [row.accepted, "seconds" in row])).toEqual([
        [2, true],
        [2, false],
      ]);
    },
  );

  it("runs one that is named twice two times, which shows how much it varies", async () => {
    const varies = save(
      "varies.js",
      `const fs = require("fs"); console.log(fs.readFileSync(fs.existsSync("ran") ? "best" : "long", "utf8")); fs.writeFileSync("ran", "");`,
    );
    expect(await rowsOf(`${varies} best ${varies}`)).toMatchObject([
      { moves: 5 },
      { output: "best" },
      { moves: 3, better: 1 },
    ]);
  });

  it("counts nothing of a run that crashed, and says why", async () => {
    const late = save("late.js", `console.log(${JSON.stringify(best)}); null.x;`);
    const { status, stdout } = await run(`rotation compare in ${printing("right.js", best)} ${late}`);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^late\.js has no answer that counts \(crash: exit code 1: TypeError.*\nlate\.js +0 /s,
    );
  });

  it("runs none if one does not compile", async () => {
    const limits = [];
    const result = await run(
      `rotation compare in ${printing("right.js", best)} ${save("slip.js", ")")} --limit 1`,
      "",
      { limits },
    );
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining('"slip.js" does not compile'),
    });
    expect(limits.filter((seconds) => seconds <= 10)).toEqual([]);
  });
});
