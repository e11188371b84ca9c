import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, run, SAMPLES, save } from "./testing/run.js";

const WRONG = { pizza: "IMPOSSIBLE\nAa\n", grinder: "impossible\n\nimpossible\n", rotation: "0\n\n0\n\n" };
const read = (name) => readFileSync(join(folder, name), "utf8");

describe.each(Object.entries(SAMPLES))("%s", (puzzle, [input, output]) => {
  it.each([
    [output, 0, 0, "ok ", 42],
    [WRONG[puzzle], 1, 1, "wrong answer ", 43],
    [Buffer.from([0xff, 0, 27, 200]), 1, 2, "wrong output format ", 43],
    ["", 1, 2, "wrong output format ", 43],
  ])("judges %j in each protocol", (given, plain, testlib, prefix, kattis) => {
    const files = `${save("in", input)} ${save("out", given)} ${save("ans", "")}`;
    expect(run(`${puzzle} check ${files}`)).toMatchObject({ status: plain, stderr: "" });
    expect(run(`${puzzle} check --protocol testlib ${files}`)).toMatchObject({
      status: testlib,
      stdout: "",
      stderr: expect.stringMatching(`^${prefix}`),
    });
    expect(run(`${puzzle} check --protocol testlib ${files} report`).status).toBe(testlib);
    expect(read("report")).toMatch(new RegExp(`^${prefix}`));
    expect(run(`${puzzle} check --protocol kattis in ans ./ case_sensitive`, given).status).toBe(kattis);
    expect(read("judgemessage.txt")).toMatch(plain ? /^wrong .*case/ : /^ok/);
  });

  it("never blames the contestant for its own failure", () => {
    const files = `${save("in", "nonsense")} ${save("out", output)} out`;
    expect(run(`${puzzle} check ${files}`).status).toBe(2);
    expect(run(`${puzzle} check --protocol kattis in out ./`, output).status).toBe(2);
    for (const args of [files, "in", `${files} --bogus`]) {
      expect(run(`${puzzle} check --protocol testlib ${args}`)).toMatchObject({
        status: 3,
        stderr: expect.stringMatching(/^FAIL /),
      });
    }
  });

  it("validates what it generates, and nothing looser", () => {
    const generated = run(`${puzzle} generate --seed 5 --count 20`).stdout;
    expect(run(`${puzzle} generate --seed 5 --count 20`).stdout).toBe(generated);
    expect(run(`${puzzle} generate --seed 6 --count 20`).stdout).not.toBe(generated);
    const statuses = (text) => [
      run(`${puzzle} validate`, text).status,
      run(`${puzzle} validate --protocol kattis`, text).status,
    ];
    expect([generated, `\ufeff${generated}`, ""].map(statuses)).toEqual([
      [0, 42],
      [1, 43],
      [1, 43],
    ]);
  });
});

it("passes each puzzle's own flags to its checker", () => {
  const [floors, laid] = SAMPLES.grinder;
  expect(
    [" ", " --lenient "].map(
      (flag) => run(`grinder check${flag}${save("in", floors)} -`, `${laid}\n`).status,
    ),
  ).toEqual([1, 0]);
  expect(run("grinder check in -", `${laid}\n`).stdout).toContain("--lenient");
  expect(run("grinder check in -", `${laid}?`).stdout).not.toContain("--lenient");
  save("in", run("rotation generate --size 3 --count 4 --scramble 2-6 --scrambles lengths").stdout);
  save("out", run("rotation solve in").stdout);
  expect(run("rotation check in out --scrambles lengths").stdout).toMatch(/^ok: 4 cases right: .* score \d/);
  expect(run("rotation check in out --max-moves 0").status).toBe(1);
});
