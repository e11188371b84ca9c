import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, mapInTurn, printed, run, SAMPLES, save } from "./testing/run.js";
import { finished, start } from "./testing/spawn.js";

const WRONG = { pizza: "IMPOSSIBLE\nAa\n", grinder: "impossible\n\nimpossible\n", rotation: "0\n\n0\n\n" };
const read = (name) => readFileSync(join(folder, name), "utf8");

describe.each(Object.entries(SAMPLES))("%s", (puzzle, [input, output]) => {
  it.each([
    [output, 0, 0, "ok ", 42],
    [WRONG[puzzle], 1, 1, "wrong answer ", 43],
    [Buffer.from([0xff, 0, 27, 200]), 1, 2, "wrong output format ", 43],
    ["", 1, 2, "wrong output format ", 43],
  ])("judges %j in each protocol", async (given, plain, testlib, prefix, kattis) => {
    const files = `${save("in", input)} ${save("out", given)} ${save("ans", "")}`;
    expect(await run(`${puzzle} check ${files}`)).toMatchObject({ status: plain, stderr: "" });
    expect(await run(`${puzzle} check --protocol testlib ${files}`)).toMatchObject({
      status: testlib,
      stdout: "",
      stderr: expect.stringMatching(`^${prefix}`),
    });
    const polygon = await run(`${puzzle} check --protocol testlib --testset tests --group 1 ${files} report`);
    expect(polygon).toMatchObject({ status: testlib, stderr: `${prefix}${read("report")}\n` });
    expect((await run(`${puzzle} check --protocol testlib ${files} report -appes`)).status).toBe(testlib);
    const outcome = ["accepted", "wrong-answer", "presentation-error"][testlib];
    expect(read("report")).toMatch(
      new RegExp(`^<\\?xml [^>]*><result outcome = "${outcome}">[ !#-;=?-~]+</result>\\n$`),
    );
    expect(
      (await run(`${puzzle} check --protocol kattis in ans ./ case_sensitive --flag`, given)).status,
    ).toBe(kattis);
    expect(read("judgemessage.txt")).toMatch(plain ? /^wrong .*case/ : /^ok/);
  });

  it("marks every case in JSON, and draws a wrong output", async () => {
    const { status, stdout } = await run(
      `${puzzle} check --format json ${save("in", input)} -`,
      WRONG[puzzle],
    );
    const lines = stdout.trimEnd().split("\n").map(JSON.parse);
    expect([status, lines.map((line) => line.case)]).toEqual([1, [1, 2]]);
    expect(lines.map(({ ok }) => ok)).toEqual(
      { pizza: [false, true], grinder: [true, false], rotation: [false, false] }[puzzle],
    );
    expect((await run(`${puzzle} check --format json in -`, output)).status).toBe(0);
    expect(await run(`${puzzle} show in -`, WRONG[puzzle])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Wrong: "),
    });
    expect(await printed(`${puzzle} show in -`, output)).not.toContain("Wrong");
    expect(await printed(`${puzzle} show in -`, `${output}?`)).toMatch(/Case 2.*Wrong: case 2/s);
    expect(await run(`${puzzle} show in -`, "?")).toMatchObject({ status: 2, stdout: "" });
  });

  it("reads its own JSON, but takes none on a judge's behalf", async () => {
    const json = await printed(`${puzzle} solve --format json`, input);
    const files = `${save("in", input)} ${save("out", json)}`;
    expect(await run(`${puzzle} check ${files}`)).toEqual(await run(`${puzzle} check in -`, output));
    expect(await run(`${puzzle} show ${files}`)).toEqual(await run(`${puzzle} show in -`, output));
    expect((await run(`${puzzle} check --protocol testlib ${files} out`)).status).toBe(2);
    expect((await run(`${puzzle} check --protocol kattis in out ./`, json)).status).toBe(43);
  });

  it("names the one of three files that it judged", async () => {
    const right = save("right", output);
    const wrong = save("wrong", WRONG[puzzle]);
    const verdictOn = (files) => printed(`${puzzle} check ${save("in", input)} ${files}`);
    expect(await verdictOn(`${right} ${wrong}`)).toMatch(
      /^ok: 2 cases right.* \(judged right, not wrong\)\n$/,
    );
    expect(await verdictOn(`${wrong} ${right}`)).toMatch(/^wrong answer: .* \(judged wrong, not right\)\n$/);
    expect(await verdictOn(`${wrong} ${right} --format json`)).toContain('"file":"wrong"}');
    expect(await verdictOn(right)).not.toContain("judged");
  });

  it("picks a seed on request, and names it", async () => {
    const [one, other] = await mapInTurn([0, 1], () => run(`${puzzle} generate --count 9 --seed random`));
    expect(one.stdout).not.toBe(other.stdout);
    expect(await printed(`${puzzle} generate --count 9 --${one.stderr.trim()}`)).toBe(one.stdout);
  });

  it("never blames the contestant for its own failure", async () => {
    const files = `${save("in", "nonsense")} ${save("out", output)} out`;
    expect((await run(`${puzzle} check ${files}`)).status).toBe(2);
    expect((await run(`${puzzle} check --protocol kattis in out ./`, output)).status).toBe(2);
    for (const args of [files, "in", `${files} --bogus`]) {
      expect(await run(`${puzzle} check --protocol testlib ${args}`)).toMatchObject({
        status: 3,
        stderr: expect.stringMatching(/^FAIL /),
      });
    }
  });

  it("validates what it generates, and nothing looser", async () => {
    const generated = await printed(`${puzzle} generate --seed 5 --count 20`);
    expect(await printed(`${puzzle} generate --seed 5 --count 20`)).toBe(generated);
    expect(await printed(`${puzzle} generate --seed 6 --count 20`)).not.toBe(generated);
    const statuses = async (text) => [
      (await run(`${puzzle} validate`, text)).status,
      (await run(`${puzzle} validate --protocol kattis`, text)).status,
    ];
    expect(await mapInTurn([generated, `\ufeff${generated}`, ""], statuses)).toEqual([
      [0, 42],
      [1, 43],
      [1, 43],
    ]);
  });
});

// These are decided in the shared verbs, whatever the puzzle.
describe("a judge's call", () => {
  const [input] = SAMPLES.grinder;

  it("blames the contestant for a missing output, as testlib does", async () => {
    expect(await run(`grinder check --protocol testlib ${save("in", input)} absent in`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^wrong output format /),
    });
    expect((await run(`grinder check --protocol testlib ${save("in", "nonsense")} absent in`)).status).toBe(
      3,
    );
  });

  it("ignores the arguments that judges give a validator", async () => {
    const good = save("in", input);
    const bad = save("bad", "nonsense");
    const statusOf = async ([args, fed]) => (await run(`grinder validate ${args}`, fed)).status;
    const calls = [
      ["--protocol kattis case_sensitive max_n=5", input],
      [`--protocol kattis --constraints_file ${bad}`, input],
      [`--protocol kattis ${bad} case_sensitive`, input],
      [`--protocol testlib --testset tests --group ${bad}`, input],
      [`--protocol testlib ${good}`, ""],
      ["--protocol testlib", "nonsense"],
      ["case_sensitive", input],
      ["--testset tests", input],
    ];
    expect(await mapInTurn(calls, statusOf)).toEqual([42, 42, 43, 0, 0, 3, 2, 2]);
  });

  it.each([
    ["testlib typo.txt", 3],
    ["testlib 01", 3],
    ["testlib --testset tests --group 1 typo.txt", 3],
    ["testlib --testset=tests typo.txt", 3],
    ["kattis typo.txt", 2],
    ["kattis tests/01", 2],
    ["kattis case_sensitive max_n=5 typo.in", 2],
  ])("never validates standard input in place of a missing file: %s", async (args, status) => {
    expect(await run(`grinder validate --protocol ${args}`, input)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringContaining("no such file"),
    });
  });

  it("finds the file after a judge's arguments, and takes only one", async () => {
    const good = save("in", input);
    const bad = save("bad", "nonsense");
    const statusOf = async (args) => (await run(`grinder validate --protocol ${args}`, input)).status;
    const calls = [
      `testlib --testset tests ${bad}`,
      `kattis case_sensitive ${bad}`,
      `kattis ${good} ${bad}`,
      "kattis float_tolerance 0.5 limits=a.json --constraints_file absent.json -",
      "testlib --testOverviewLogFileName out/log.txt max_n=5 -",
    ];
    expect(await mapInTurn(calls, statusOf)).toEqual([3, 43, 2, 42, 0]);
  });
});

it.each([
  ["right", (floor) => floor, "", 0],
  ["with Windows line ends", (floor) => floor.replaceAll("\n", "\r\n"), " --lenient", 0],
  ["overlong", (floor) => `${floor}\n`, "", 1],
  ["damaged", (floor) => `${floor}?`, " --format json", 1],
])(
  "judges a floor of one column, %s, in a heap that follows its cells",
  { tags: ["long"] },
  async (_, spoil, flags, status) => {
    const files = `${save("in", "4000000 1 3999999 0 0 0")} ${save("out", spoil(`*\n${"U\n".repeat(3_999_999)}`))}`;
    const child = start(`grinder check ${files}${flags}`, ["--max-old-space-size=56"]);
    expect(await finished(child)).toMatchObject({ status, stderr: "" });
  },
);

it("passes each puzzle's own flags to its checker", async () => {
  const [floors, laid] = SAMPLES.grinder;
  expect(
    await mapInTurn(
      [" ", " --lenient "],
      async (flag) => (await run(`grinder check${flag}${save("in", floors)} -`, `${laid}\n`)).status,
    ),
  ).toEqual([1, 0]);
  expect(await printed("grinder check in -", `${laid}\n`)).toContain("--lenient");
  expect(await printed("grinder check in -", `${laid}?`)).not.toContain("--lenient");
  save("in", await printed("rotation generate --size 3 --count 4 --scramble 2-6 --scrambles lengths"));
  save("out", await printed("rotation solve in"));
  expect(await printed("rotation check in out --scrambles lengths")).toMatch(
    /^ok: 4 cases right: .* score \d/,
  );
  expect((await run("rotation check in out --max-moves 0")).status).toBe(1);
});

it("gives a judge the score only when it is asked for, and only with a yes", async () => {
  const [input, output] = SAMPLES.rotation;
  const flags = `--scrambles ${save("lengths", "4\n3\n")}`;
  const files = `${save("in", input)} ${save("out", output)} out`;
  const points = await run(`rotation check --protocol testlib --score ${flags} ${files} report -appes`);
  expect(points).toMatchObject({ status: 7, stderr: expect.stringMatching(/^points 3 2 cases/) });
  expect(read("report")).toContain('<result outcome = "points" points = "3">3 2 cases');
  const scoreAfter = async ([more, given]) => {
    rmSync(join(folder, "score.txt"), { force: true });
    await run(`rotation check --protocol kattis ${flags} ${more} in out .`, given);
    return existsSync(join(folder, "score.txt")) && Number(read("score.txt"));
  };
  const calls = [
    ["", output],
    ["--score", output],
    ["--score", WRONG.rotation],
  ];
  expect(await mapInTurn(calls, scoreAfter)).toEqual([false, 3, false]);
  expect(await printed(`rotation check --format json ${flags} in out`)).toContain(
    '"rows":2,"cols":3,"bound":1,"length":1,"score":2}',
  );
  expect(await printed(`rotation check --score ${flags} in out`)).toMatch(
    /contest score 3.*\nscore: 3\.0+\n$/,
  );
  expect(await printed("rotation check --score in out")).toMatch(/\npoints: 100\.0+\n$/);
});

it("draws each of rotation's sides from a range", async () => {
  const sides = (await printed("rotation generate --size 4-6 --count 60")).match(/(?<=^\d+\n|\n\n)\d+ \d+/g);
  expect([sides.length, new Set(sides).size, new Set(sides.join(" ").split(" "))]).toEqual([
    60,
    9,
    new Set("456"),
  ]);
  for (const line of [
    "rotation generate --size 6-4",
    "rotation generate --size 2-5 --block 3",
    "grinder generate --size 4-6",
  ])
    expect(await run(line)).toMatchObject({ status: 2, stdout: "" });
});

it("lets one empty line follow rotation's count", async () => {
  const statusWith = async (gap) =>
    (await run("rotation validate", SAMPLES.rotation[0].replace("\n", gap))).status;
  expect(await mapInTurn(["\n", "\n\n", "\n\n\n"], statusWith)).toEqual([0, 0, 1]);
});
