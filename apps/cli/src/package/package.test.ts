import { spawnSync } from "node:child_process";
import fs, { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { smallContest } from "../testing/contests.js";
import { folder, printed, run, SAMPLES, save } from "../testing/run.js";
import { node, preloading, runApart } from "../testing/spawn.js";
import { settings } from "./settings.js";

const built = (path) => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));
const read = (...path) => readFileSync(join(...path), "utf8");

describe.skipIf(process.platform === "win32").each([
  ["grinder", "small-array.js", "3-large/column"],
  ["pizza", "needs-a-subject.js", "2-edge/any-subject-01"],
])("the package of %s", (name, wrong, telling) => {
  const root = join(folder, name);
  const call = (validator, args, input) =>
    spawnSync(join(root, validator, "run"), args, { input, cwd: mkdtempSync(join(folder, "cwd-")) }).status;
  const judge = (test, output) => {
    const feedback = mkdtempSync(join(folder, "feedback-"));
    const files = [".in", ".ans"].map((ending) => join(root, "data", test + ending));
    const status = call("output_validators/check", [...files, `${feedback}/`, "case_sensitive"], output);
    return { status, files: readdirSync(feedback), message: read(feedback, "judgemessage.txt") };
  };
  beforeAll(async () =>
    expect(await run(`${name} package ${name}`)).toMatchObject({ status: 0, stdout: "" }),
  );

  it("has a statement, settings, and an answer for each input", () => {
    expect(read(root, "problem_statement/problem.en.tex")).toMatch(
      /^\\problemname\{.+\}[\s\S]+\\section\*\{Output\}/,
    );
    expect(read(root, "problem.yaml")).toMatch(/^validation: custom$/m);
    const data = readdirSync(join(root, "data"), { recursive: true });
    const stems = (ending) =>
      data
        .filter((path) => path.endsWith(ending))
        .map((path) => path.split(".")[0])
        .sort();
    expect(stems(".in").length).toBeGreaterThan(40);
    expect(stems(".ans")).toEqual(stems(".in"));
  });

  it("has an input validator that builds, and ignores a judge's arguments", () => {
    const input = read(root, "data/sample/1.in");
    expect(spawnSync(join(root, "input_validators/validate/build")).status).toBe(0);
    expect(call("input_validators/validate", ["max_n=5", "--constraints_file", "f"], input)).toBe(42);
    for (const spoiled of [`${input}\n`, `\ufeff${input}`, ""])
      expect(call("input_validators/validate", [], spoiled)).toBe(43);
  });

  it("says that it needs Node if it finds none, with the exit code of a judge error", () => {
    const { status, stderr } = spawnSync(join(root, "output_validators/check/run"), {
      env: { PATH: "/absent" },
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^This validator needs Node .*\n$/)]);
  });

  it("accepts its answers and its solver, and rejects a wrong submission, with no score", () => {
    const test = `secret/${telling}`;
    const submit = (path) => node([join(root, "submissions", path)], read(root, "data", `${test}.in`)).stdout;
    const accepted = { status: 42, files: ["judgemessage.txt"] };
    expect(judge(test, read(root, "data", `${test}.ans`))).toMatchObject(accepted);
    expect(judge(test, submit("accepted/main.js"))).toMatchObject(accepted);
    expect(judge(test, submit(`wrong_answer/${wrong}`))).toMatchObject({
      status: 43,
      message: expect.stringMatching(/^wrong .*case/),
    });
    expect(judge(test, Buffer.from([255, 0, 200])).status).toBe(43);
  });
});

it("writes rotation's score with a yes only, and gives a tile-by-tile solver some", async () => {
  const score = (input, output) => {
    const feedback = mkdtempSync(join(folder, "feedback-"));
    const { status } = node(
      [built("judge-rotation.cjs"), "score", save("in", input), "ans", feedback],
      output,
    );
    return [status, existsSync(join(feedback, "score.txt")) && Number(read(feedback, "score.txt"))];
  };
  const [input, output] = SAMPLES.rotation;
  expect(score(input, output)).toEqual([42, 100]);
  expect(score(input, output.replace("1\n0 1 2", "3\n1 1 2\n1 1 2\n1 1 2"))).toEqual([42, 75]);
  expect(score(input, await printed("rotation solve --format json", input))).toEqual([43, false]);
  expect(score(input, "0\n0\n")).toEqual([43, false]);
  const utf16 = Buffer.from(`\ufeff${output.replace("1\n0 1 2", "3\n1 1 2\n1 1 2\n1 1 2")}`, "utf16le");
  expect(score(input, utf16)).toEqual([42, 75]);
  expect((await run("rotation check --protocol kattis --score in ans .", utf16)).status).toBe(42);
  expect(Number(read(folder, "score.txt"))).toBe(75);
  const board = await printed("rotation generate --size 12 --shuffle");
  const [status, points] = score(
    board,
    node([built("submissions/rotation/partially_accepted/tile-by-tile.js")], board).stdout,
  );
  expect(status).toBe(42);
  expect(points).toBeGreaterThan(10);
});

it("gives a scored problem room for its output, no more memory than Java can start with, and lets a file fail alone", () => {
  const contest = { title: "A: b", source: "C", seconds: 7 };
  const facts = { name: "rotation", contest, longestAnswer: 30 * 2 ** 20, groups: ["data/secret/1-tiny"] };
  const files = Object.fromEntries(settings({ ...facts, format: "legacy", isScored: true }));
  expect(parse(files["problem.yaml"])).toMatchObject({
    name: "A: b",
    uuid: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
    type: "scoring",
    validation: "custom score",
    limits: { output: 120, memory: 4096 },
  });
  expect(files[".timelimit"]).toBe("7\n");
  expect(parse(files["data/secret/1-tiny/testdata.yaml"])).toMatchObject({
    on_reject: "continue",
    grader_flags: "avg accept_if_any_accepted",
  });
});

it("writes an archive that DOMjudge takes, in which rotation is pass-fail", async () => {
  const contest = await smallContest("rotation", { cases: 5 });
  expect((await run("rotation package --format domjudge new/rotation.zip", "", { contest })).status).toBe(0);
  const files = unzipSync(readFileSync(join(folder, "new/rotation.zip")));
  const text = (name) => Buffer.from(files[name]).toString();
  const yaml = parse(text("problem.yaml"));
  expect([yaml.type, yaml.validation, yaml.limits.memory]).toEqual([undefined, "custom", 2048]);
  expect(text("domjudge-problem.ini")).toBe("timelimit = 7\n");
  expect(text("problem.html")).toContain("<h2>Input</h2>");
  expect(text("problem.html") + text("problem_statement/problem.en.tex")).not.toMatch(/scor|\bpoints\b/i);
  expect(text("output_validators/check/run")).toContain('judge.cjs" check ');
  expect(Object.keys(files).filter((name) => /testdata|partially/.test(name))).toEqual([]);
  const [input] = SAMPLES.rotation;
  const { stdout } = node([save("main.cjs", text("submissions/accepted/main.js"))], input);
  expect((await run(`rotation check ${save("in", input)} -`, stdout)).status).toBe(0);
  expect((await run("grinder package new/rotation.zip")).stderr).toContain("exists already");
});

it.runIf(process.platform === "linux")(
  "has a submission that keeps WebAssembly within the package's address space",
  async () => {
    const contest = await smallContest("rotation", { groups: ["sample"] });
    await run("rotation package capped", "", { contest });
    const { memory } = parse(read(folder, "capped/problem.yaml")).limits;
    const input = await printed("rotation generate --size 8 --count 1 --shuffle");
    const script = `ulimit -v ${1024 * memory}; exec "$0" capped/submissions/accepted/main.js`;
    const { stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath], {
      cwd: folder,
      input,
      encoding: "utf8",
    });
    expect(stderr).not.toContain("WebAssembly");
    expect((await run(`rotation check ${save("in", input)} -`, stdout)).status).toBe(0);
  },
);

it.runIf(process.platform === "linux")(
  "reserves little address space for WebAssembly, once Node is told to",
  () => {
    const report = `process.on("exit", () => console.error(require("fs").readFileSync("/proc/self/status", "utf8")));`;
    const nodeFlags = ["--disable-wasm-trap-handler", ...preloading("status.cjs", report)];
    const { stderr } = runApart("rotation solve --effort 1 --threads 1", "8x8n2#1", { nodeFlags });
    // A memory with no maximum takes 4 GiB.
    expect(Number(/VmPeak:\s*(\d+)/.exec(stderr)[1])).toBeLessThan(4 * 2 ** 20);
  },
);

it("leaves nothing behind when a write fails", async () => {
  const contest = await smallContest("pizza", { cases: 5 });
  const write = fs.writeFileSync;
  const fullDisk = vi.spyOn(fs, "writeFileSync").mockImplementation((path, ...rest) => {
    write(path, ...rest);
    if (/judge/.test(path)) throw new Error("no space");
  });
  onTestFinished(() => fullDisk.mockRestore());
  mkdirSync(join(folder, "mine"));
  for (const path of ["mine/new/pizza", "mine"]) {
    const { status, stderr } = await run(`pizza package ${path}`, "", { contest });
    expect([status, stderr, readdirSync(join(folder, "mine"))]).toEqual([
      2,
      expect.stringContaining("no space"),
      [],
    ]);
  }
});

it.runIf(process.platform === "linux")("gives up on a folder that cannot be made", async () => {
  expect((await run("pizza package /proc/absent/pizza")).status).toBe(2);
});

it("refuses a folder that is not empty, and a file", async () => {
  mkdirSync(join(folder, "used"));
  save("used/.notes", "mine");
  expect(await run("rotation package used")).toMatchObject({
    status: 2,
    stderr: "used: cannot write the package: the folder is not empty\n",
  });
  expect((await run("rotation package used/.notes")).status).toBe(2);
  expect(readdirSync(join(folder, "used"))).toEqual([".notes"]);
  expect(read(folder, "used/.notes")).toBe("mine");
});
