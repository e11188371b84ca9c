import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { folderOf, marking, ONE_FLOOR, rowsOf } from "../testing/classes.js";
import { hang, moduleWith, RIGHT, saveIn } from "../testing/programs.js";
import { folder, run, SAMPLES, save } from "../testing/run.js";
import { FileNames } from "./file-names.js";

const LAID = 'console.log("R*");';

/** The texts of all files in a folder, by their paths. */
function filesIn(path) {
  const paths = readdirSync(join(folder, path), { recursive: true }).filter((each) =>
    statSync(join(folder, path, each)).isFile(),
  );
  return Object.fromEntries(
    paths.map((each) => [each.replaceAll("\\", "/"), readFileSync(join(folder, path, each), "utf8")]),
  );
}

it("gives each student a report, with what stress would say of a fault", async () => {
  const path = folderOf({
    "ann.mjs": moduleWith("grinder", RIGHT),
    "bo/a.mjs": moduleWith(
      "grinder",
      'console.error("\\x1b[2Jlaying"); process.stdout.write(puzzle.solveText(input).replaceAll("D", "L"));',
    ),
    "cy.js": ")",
    "di.txt": "",
    "ed.mjs": moduleWith("grinder", hang()),
  });
  const input = save("two.in", "2\n1 2 0 1 0 0\n2 2 1 1 1 0\n");
  await run(`grinder mark ${path} --input ${input} --keep reports --unconfined`);
  const kept = filesIn("reports");
  expect(kept["ann-mjs-outputs/report.txt"]).toMatch(/^ann\.mjs: ok, 100 points\n\ntests .*\ninput +ok /);
  expect(kept["bo-outputs/failing.txt"]).toBe("1\n2 2 1 1 1 0\n");
  expect(kept["bo-outputs/report.txt"]).toMatch(
    /^bo, a\.mjs: wrong answer, 0 points\n.*in failing\.txt.*The input:\n {2}1\n {2}2 2 1 1 1 0\n.*standard error:\n {2}\\u\{1b\}\[2Jlaying\n\nCase 1:\n.*A right answer:\n/s,
  );
  expect(kept["cy-js-outputs/report.txt"]).toMatch(/compile error.*SyntaxError/s);
  expect(kept["di-txt-outputs/report.txt"]).toMatch(/no program.*di\.txt/s);
  expect(kept["ed-mjs-outputs/report.txt"]).toMatch(/too slow.*The input:/s);
  expect(kept["ed-mjs-outputs/report.txt"]).not.toContain("A right answer");
});

it("keeps the input, and the outputs of like names and of one student's programs apart", async () => {
  const path = folderOf({
    "a-js/b.js": "console.log(1);",
    "a-js/c.js": "console.log(2);",
    "a.js": "console.log(3);",
  });
  await run(marking(`${path} --keep kept/today`));
  expect(filesIn("kept/today")).toMatchObject({
    "input-floor.in": ONE_FLOOR,
    "a-js-outputs/b-js/input-floor.out": "1\n",
    "a-js-outputs/c-js/input-floor.out": "2\n",
    "a-js-outputs/report.txt": expect.stringMatching(/b\.js: wrong.*b-js.failing\.txt.*c\.js: wrong/s),
    "a-js-2-outputs/input-floor.out": "3\n",
  });
});

it("marks one student again in a folder within the class, and leaves nothing of the old result and all of the others'", async () => {
  const path = folderOf({ "a-js/a.js": "null.x;", "a.js": "null.x;" });
  const line = marking(`${path} --keep ${path}/kept`);
  await run(line);
  const before = filesIn(`${path}/kept`);
  saveIn(`${path}/a.js`, LAID);
  expect(rowsOf(await run(`${line} --only a.js`))).toMatchObject([{ student: "a.js", ok: true }]);
  const { "a-js-2-outputs/failing.txt": stale, ...rest } = before;
  expect(stale).toBeDefined();
  expect(filesIn(`${path}/kept`)).toEqual({
    ...rest,
    "a-js-2-outputs/input-floor.out": "R*\n",
    "a-js-2-outputs/report.txt": expect.stringContaining("100 points"),
  });
  expect(rowsOf(await run(line))).toHaveLength(2);
});

it.each(["input-floor.in", "ann-js-outputs/report.txt"])(
  "leaves alone a file of another's at %s",
  async (path) => {
    const kept = folderOf({ [path]: SAMPLES.grinder[0] });
    const result = await run(marking(`${folderOf({ "ann.js": LAID })} --keep ${kept}`));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("left as it is") });
    expect(filesIn(kept)[path]).toBe(SAMPLES.grinder[0]);
  },
);

it("refuses to keep in the class's own folder", async () => {
  const path = folderOf({ "ann.js": LAID });
  expect((await run(marking(`${path} --keep ${path}/.`))).stderr).toContain("would be taken for students");
});

it("makes names that differ, and that any file system takes", () => {
  const name = fc.oneof(
    fc.string({ unit: "binary", maxLength: 200, size: "max" }),
    fc.constantFrom("a", "A", "a-2", "..", "../a", "a.b", "a/b"),
  );
  const property = fc.property(fc.array(name), (wanted) => {
    const names = new FileNames();
    const taken = wanted.map((each) => names.take(each));
    expect(new Set(taken.map((each) => each.toLowerCase())).size).toBe(wanted.length);
    expect(
      taken.filter((each) => /[\0./\\:]/.test(each) || Buffer.byteLength(`${each}-outputs`) > 255),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
