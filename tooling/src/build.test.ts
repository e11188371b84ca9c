// What turbo reruns after a change, and that a build leaves nothing stale.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { manifestIn, root } from "../scripts/set-up.mjs";

const turbo = join(root, "node_modules/turbo/bin/turbo");
const plan = execFileSync(process.execPath, [turbo, "run", "build", "typecheck", "test", "--dry=json"], {
  cwd: root,
  encoding: "utf8",
  stdio: "pipe",
});
const { tasks } = JSON.parse(plan);

describe("turbo", () => {
  /** The tasks that a change to a file reruns directly, and not by way of another. */
  const readersOf = (file) =>
    tasks
      .filter(({ directory, inputs }) =>
        Object.keys(inputs).some((input) => join(directory, input) === join(file)),
      )
      .map(({ taskId }) => taskId.replace("@gridwright/", ""));

  it.each([
    "packages/pizza/src/testing/naive.ts",
    "packages/rotation/scripts/train.ts",
    "packages/grinder/src/solve.test.ts",
    "packages/rotation/README.md",
    "examples/rotation.txt",
  ])("tests again, and builds nothing, after a change to %s", (file) => {
    expect(readersOf(file)).toContainEqual(expect.stringMatching(/#test$/));
    expect(readersOf(file)).not.toContainEqual(expect.stringMatching(/#(build|tidy)$/));
  });

  it("builds again after a change to the kernel, and checks the types of the trainer", () => {
    expect(readersOf("packages/rotation/kernel/beam.ts")).toContain("rotation#build");
    expect(readersOf("packages/rotation/scripts/train.ts")).toContain("rotation#typecheck");
  });

  it("tidies dist before it restores a build from its cache", () => {
    const builds = tasks.filter(({ task, command }) => task === "build" && command !== "<NONEXISTENT>");
    for (const { taskId, dependencies } of builds) {
      const tidy = tasks.find((task) => task.taskId === taskId.replace("#build", "#tidy"));
      expect(dependencies).toContain(tidy.taskId);
      expect([tidy.resolvedTaskDefinition.cache, tidy.command]).toEqual([
        false,
        expect.stringMatching(/^node /),
      ]);
    }
  });

  it("tests each package as its own script does", () => {
    for (const { directory, command } of tasks.filter(({ task }) => task === "test"))
      expect(command).toBe(manifestIn(join(root, directory)).scripts.test);
  });
});

describe("a library's build", () => {
  const copy = mkdtempSync(join(tmpdir(), "gridwright-"));
  afterAll(() => rmSync(copy, { recursive: true }));
  const library = join(copy, "packages/io-core");
  mkdirSync(join(library, "src"), { recursive: true });
  for (const path of [
    "tooling/config",
    "tooling/scripts",
    ...["package.json", "tsconfig.json", "tsconfig.browser.json"].map((name) => `packages/io-core/${name}`),
  ])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");

  const env = { ...process.env, PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH };
  const shell = (command) => spawnSync(command, { cwd: library, env, shell: true, encoding: "utf8" });
  const build = () => shell(manifestIn(library).scripts.build);
  const write = (name, text) => writeFileSync(join(library, "src", name), text);
  const isBuilt = (name) => existsSync(join(library, "dist", name));

  it("leaves nothing of a deleted source, by its tidying or by a build, and notices that dist is gone", () => {
    write("index.ts", "export const one = 1;");
    write("old.ts", "export const two = 2;");
    expect([build().status, isBuilt("old.js")]).toEqual([0, true]);
    rmSync(join(library, "src/old.ts"));
    shell(tasks.find(({ taskId }) => taskId === "@gridwright/io-core#tidy").command);
    expect(["old.js", "old.d.ts", "index.js", "index.d.ts"].map(isBuilt)).toEqual([false, false, true, true]);
    writeFileSync(join(library, "dist/old.js"), "");
    expect([build().status, isBuilt("old.js")]).toEqual([0, false]);
    rmSync(join(library, "dist"), { recursive: true });
    expect([shell("tsc -b").status, isBuilt("index.js")]).toEqual([0, true]);
  });

  it.each([
    [
      "Node",
      'export { readFileSync } from "node:fs"; export const folder = process.cwd();',
      /node:fs.*process/s,
    ],
    ["a browser", "export const scope = self;", /self/],
  ])("keeps what only %s has out of a main entry", (_, source, names) => {
    write("index.ts", source);
    const { status, stdout } = build();
    expect([status === 0, stdout]).toEqual([false, expect.stringMatching(names)]);
  });
});
