import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { smallContest } from "../testing/contests.js";
import { hang, program, RIGHT } from "../testing/programs.js";
import { folder, mapInTurn, run, save } from "../testing/run.js";
import { runApart, start } from "../testing/spawn.js";

function isAlive(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // A container's first process may never collect the dead.
  const stat = `/proc/${pid}/stat`;
  return !existsSync(stat) || !/\) Z/.test(readFileSync(stat, "utf8"));
}

it("passes a right program, and gives the score on the file that stands for the contest", async () => {
  const small = await smallContest("rotation", { groups: ["sample"] });
  const [sample] = small.testSet();
  const scoring = { scrambles: sample.puzzles.map(() => 4) };
  const contest = { ...small, testSet: () => [sample, { ...sample, group: "contest", scoring }] };
  const { status, stdout, stderr } = await run(`rotation stress --time 0 ${program("rotation", RIGHT)}`, "", {
    contest,
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  expect(stderr).toMatch(/^ok: \d+ cases right, in 2 files.*\nOn the contest's file, .*contest score \d/);
});

it("finds the board on which a program hangs", async () => {
  const body = `if (cases.some(({ tiles }) => tiles.length === 4 && tiles[0] === 4)) ${hang()} ${RIGHT}`;
  const { status, stdout, stderr } = await run(`rotation stress --limit 2 ${program("rotation", body)}`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "1\n2 2\n4 3\n2 1\n" });
  expect(stderr).toMatch(/^too slow: still running after 20? s on the clock\n/);
  expect(stderr).not.toMatch(/Case 1|A right answer/);
});

it("draws no case for a crash that takes several", async () => {
  const { stderr } = await run(
    `grinder stress ${program("grinder", `if (cases.length > 1) process.exit(1); ${RIGHT}`)}`,
  );
  expect(stderr).toMatch(/shrunk to 2 cases/);
  expect(stderr).not.toMatch(/Case \d|A right answer/);
});

it("hands back the smallest floor with a wrong answer, the output and a picture", async () => {
  const wrong = program("grinder", `process.stdout.write(puzzle.solveText(input).replaceAll("D", "L"));`);
  const { status, stdout, stderr } = await run(`grinder stress ${wrong}`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "1\n2 2 1 1 1 0\n" });
  expect(stderr).toMatch(/^wrong answer: case 1.*\nFound in tiny\/every-floor-01, and shrunk to 1 case/);
  expect(stderr).toContain("The program's output:\n  L*\n  RU\n\nCase 1:\n");
  expect(stderr).toMatch(/\nA right answer:\n {2}(D\*\n {2}RU|R\*\n {2}[UR]{2})\n$/);
});

it("makes random files until its time is up, the same for a seed and others for another", async () => {
  const contest = await smallContest("grinder", { groups: ["tiny"] });
  async function inputsFor(flags, index) {
    const log = `inputs-${index}`;
    const body = `fs.appendFileSync("${log}", input.length + " " + cases.at(-1).up + "\\n"); ${RIGHT}`;
    const { stderr } = await run(`grinder stress ${flags} ${program("grinder", body)}`, "", { contest });
    return { last: /up to (.*?)\./.exec(stderr)[1], inputs: readFileSync(join(folder, log), "utf8") };
  }
  const [first, again, other] = await mapInTurn(
    ["--seed 5 --time 0.04", "--seed 5 --time 0.05", "--seed 6 --time 0.04"],
    inputsFor,
  );
  expect(first.last).toMatch(/^random\/\d+ of seed 5$/);
  expect([first, again].map(({ inputs }) => inputs.split("\n").length - 1)).toEqual([4, 5]);
  expect([again, other].map(({ inputs }) => inputs.startsWith(first.inputs))).toEqual([true, false]);
});

it.skipIf(process.platform === "win32")("gives each run ten times its limit on the clock", async () => {
  const firstLimit = async (flag) => {
    const limits = [];
    await run(`pizza stress ${flag} -- node -e 0`, "", { limits });
    return limits[0];
  };
  expect(await mapInTurn(["", "--limit 2.5"], firstLimit)).toEqual([50, 25]);
});

it("ends a program that passes its limit on the real clock", () => {
  const floor = save("floor.txt", "1\n1 2 0 1 0 0\n");
  const sleeper = save("sleeper.js", "setInterval(() => {}, 1000);");
  const { stdout } = runApart(
    `grinder mark --unconfined ${sleeper} --input ${floor} --limit 0.1 --format json`,
  );
  expect(JSON.parse(stdout).verdict).toBe("too slow");
});

it("takes only the contest's format from a program", async () => {
  const body = "for (const chunk of puzzle.formatJson(cases.map(puzzle.solve))) process.stdout.write(chunk);";
  expect((await run(`grinder stress ${program("grinder", body)}`)).stderr).toMatch(/^wrong format: .*JSON/);
});

it("takes the checker's flags", async () => {
  const body = `console.log(puzzle.solveText(input)); if (cases.some(({ rows }) => rows === 2)) process.exit(9);`;
  const { stderr } = await run(`grinder stress ${program("grinder", body.split("if")[0])}`);
  expect(stderr).toContain("--lenient accepts it");
  expect(stderr).not.toContain("Solved");
  expect((await run(`grinder stress --lenient ${program("grinder", body)}`)).stderr).toMatch(
    /^crash: exit code 9/,
  );
});

it("shrinks a crash to a valid case, and shows what the program said as plain text", async () => {
  const body = `if (/^2 1\\n.*>/m.test(input)) throw new Error("\\x1b[2Jboom"); ${RIGHT}`;
  const { status, stdout, stderr } = await run(`pizza stress ${program("pizza", body)}`);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^1\n2 1\nA a H>R\*\*\n$/);
  expect(stderr).toContain("\\u{1b}[2Jboom");
  expect((await run("pizza validate", stdout)).status).toBe(0);
});

it("cuts off a flood from a program that never reads", async () => {
  const flood = save(
    "flood.cjs",
    `const pour = () => process.stdout.write("x".repeat(1 << 20), pour); pour();`,
  );
  const { status, stdout, stderr } = await run(`pizza stress --limit 100 -- node ${flood}`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "1\n1 0\n" });
  expect(stderr).toMatch(/^too much output: more than 16 MiB/);
  expect(stderr.length).toBeLessThan(1000);
});

it.runIf(process.platform === "linux")(
  "ends the children that a program leaves, in its group or not",
  async () => {
    const body = `for (const detached of [false, true]) {
    const child = spawn("sleep", ["600"], { detached, stdio: "inherit" });
    fs.appendFileSync("children", child.pid + " ");
  } process.exit();`;
    expect((await run(`pizza stress ${program("pizza", body)}`)).stderr).toMatch(/^wrong format/);
    const children = readFileSync(join(folder, "children"), "utf8").trim().split(" ").map(Number);
    expect(children.length).toBeGreaterThan(1);
    await vi.waitFor(() => expect(children.filter(isAlive)).toEqual([]), 10_000);
  },
);

it.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGHUP", 129],
  ["SIGQUIT", 131],
])("takes the program with it on %s", async (signal, code) => {
  const path = join(folder, "pid");
  rmSync(path, { force: true });
  const body = `fs.writeFileSync("pid", String(process.pid)); for (;;);`;
  const command = start(`pizza stress --limit 600 ${program("pizza", body)}`);
  await vi.waitFor(() => expect(readFileSync(path, "utf8")).toMatch(/\d/), 60_000);
  command.kill(signal);
  expect(await once(command, "exit")).toEqual([code, null]);
  await vi.waitFor(() => expect(isAlive(Number(readFileSync(path, "utf8")))).toBe(false), 10_000);
});

it("exits 2 if the program cannot start, and gives its arguments to no shell", async () => {
  expect(await run("grinder stress -- ./missing --protocol testlib")).toEqual({
    status: 2,
    stdout: "",
    stderr: 'gridwright: cannot start "./missing": no such file or directory\n',
  });
  expect((await run("grinder stress -- cat|cat")).stderr).toContain("There is no shell");
  const echo = program("pizza", "console.log(process.argv.slice(2).join());");
  expect((await run(`pizza stress ${echo} $HOME --help >x`)).stderr).toContain("  $HOME,--help,>x\n");
});
