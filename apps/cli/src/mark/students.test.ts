// Each entry of a class is one student, whose marks depend on nothing but what that student handed in.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { folderOf, markClass, marking, markStudent, rowsOf, under, zipOf } from "../testing/classes.js";
import { isInstalled, saveIn } from "../testing/programs.js";
import { folder, run } from "../testing/run.js";

const RIGHT = 'console.log("R*");';
const JAVA_MAIN = (body) => `public static void main(String[] args) { ${body} }`;
const verdictsOf = (rows) => rows.map(({ student, verdict }) => `${student}: ${verdict}`);

/** What a student may hand in, the tool that it needs, and the verdicts that it deserves. */
const QUICK_WORK = [
  ["node", { "a.js": 'require("fs").writeSync(1, "R*\\n");' }, ["ok"]],
  ["node", { "z.js": 'console.log(require("./floor").laid);', "floor.js": 'exports.laid = "R*";' }, ["ok"]],
  ["node", { "one.js": RIGHT, "two.mjs": "null.x;" }, ["ok", "crash"]],
  ["node", { "copy.js": 'require("./ann.js");' }, ["crash"]],
  ["node", { "main.go": "package main" }, ["no program"]],
  ["python3", { "a.py": 'from fractions import Fraction\nprint("R*")' }, ["ok"]],
  ["python3", { "b.py": 'print("impossible")' }, ["wrong answer"]],
  ["python3", { "copy.py": "import ann" }, ["crash"]],
  [
    "python3",
    { "__main__.py": "import floor", "floor.py": 'print(open("laid.txt").read())', "laid.txt": "R*" },
    ["ok"],
  ],
  ["sh", { solve: "#!/bin/sh\necho 'R*'\n" }, ["ok"]],
];
const COMPILED_WORK = [
  ["javac", { "Work.java": `public class Work { ${JAVA_MAIN('System.out.println("R*");')} }` }, ["ok"]],
  [
    "javac",
    {
      "A.java": `class A { ${JAVA_MAIN("System.out.println(B.s);")} }`,
      "B.java": 'class B { static String s = "R*"; }',
    },
    ["ok"],
  ],
  [
    "gcc",
    {
      "a.c": "void lay(void); int main(void) { lay(); }",
      "b.c": '#include <stdio.h>\nvoid lay(void) { puts("R*"); }',
    },
    ["ok"],
  ],
  ["g++", { "a.C": "int main() { oops }" }, ["compile error"]],
  ["rustc", { "a.rs": 'fn main() { println!("R*"); }' }, ["ok"]],
];
const CLUTTER = [
  {},
  { "package.json": '{ "type": "module" }', "node_modules/a/index.js": "a();", "README.md": "Mine" },
  {
    "env/pyvenv.cfg": "",
    "env/bin/activate_this.py": "a()",
    ".git/hooks/a.py": "a()",
    "__MACOSX/a.js": "a();",
  },
];
const NAMES = [
  "ann",
  "numbers",
  "fractions",
  "main",
  "test",
  "-rf",
  "Zoë Ng_12_assignsubmission_file_",
  "o'b;$x",
  "李",
];

const PACKINGS = {
  folder: (name, files) => under(name, files),
  zip: (name, files) => ({ [`${name}.zip`]: zipOf(files) }),
  "zipped folder": (name, files) => ({ [`${name}.zip`]: zipOf(under(name, files)) }),
  "zip in a folder": (name, files) => ({ [`${name}/work.zip`]: zipOf(under("src", files)) }),
};
const CLASS_PACKINGS = {
  folder: folderOf,
  zip: (files) => `${folderOf({ "all.zip": zipOf(files) })}/all.zip`,
  "zipped folder": (files) => `${folderOf({ "all.zip": zipOf(under("all", files)) })}/all.zip`,
};

/** A student with one file may hand it in as it is. */
function handedIn(name, { work: [, files], clutter, packing }) {
  const [[path, text], ...rest] = Object.entries(files);
  if (packing === "bare" && rest.length === 0) return { [name + path.replace(/^[^.]*/, "")]: text };
  return (PACKINGS[packing] ?? PACKINGS.folder)(name, { ...files, ...clutter });
}

function keepsMarks(work, numRuns) {
  const student = fc.record({
    work: fc.constantFrom(
      ...work.filter(([tool]) => (tool === "sh" ? process.platform !== "win32" : isInstalled(tool))),
    ),
    clutter: fc.constantFrom(...CLUTTER),
    packing: fc.constantFrom("bare", "bare", ...Object.keys(PACKINGS)),
  });
  const property = fc.asyncProperty(
    fc.dictionary(fc.constantFrom(...NAMES), student, { minKeys: 3, maxKeys: 6 }),
    fc.constantFrom(...Object.keys(CLASS_PACKINGS)),
    async (students, packing) => {
      const files = Object.assign(
        {},
        ...Object.entries(students).map(([name, each]) => handedIn(name, each)),
      );
      const rows = rowsOf(await run(marking(CLASS_PACKINGS[packing](files))));
      const deserved = Object.entries(students).flatMap(([name, { work }]) =>
        work[2].map((verdict) => `${name}: ${verdict}`),
      );
      expect(
        verdictsOf(rows)
          .map((line) => line.replace(/\.\w+:/, ":"))
          .sort(),
      ).toEqual(deserved.sort());
    },
  );
  return fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

it("gives a student the same marks under any name, in any packing, among any classmates", () =>
  keepsMarks(QUICK_WORK, 3));

it("does so in every language, for many more classes", { tags: ["long"], timeout: 600_000 }, () =>
  keepsMarks([...QUICK_WORK, ...COMPILED_WORK], 15),
);

it.runIf(isInstalled("python3"))(
  "lets no student's name hide a module, or lend a classmate's answer",
  async () => {
    const right = 'from fractions import Fraction\nprint("R*")';
    const rows = await markClass({ "ada.py": right, "copy.py": "import ada", "numbers.py": right });
    expect(verdictsOf(rows)).toEqual(["ada.py: ok", "copy.py: crash", "numbers.py: ok"]);
  },
);

it("gives a student with no program one row that says why, and exit code 1", async () => {
  const path = folderOf({
    "ann.js": RIGHT,
    "bo/main.go": "",
    "cy.zip": "PK",
    ".hidden.js": "",
    "Thumbs.db": "",
  });
  mkdirSync(join(folder, path, "di"));
  const result = await run(marking(path));
  expect(result.status).toBe(1);
  expect(rowsOf(result)).toMatchObject([
    { student: "ann.js", program: join(path, "ann.js"), points: 100 },
    {
      student: "bo",
      program: join(path, "bo"),
      verdict: "no program",
      points: 0,
      message: expect.stringContaining("main.go"),
    },
    { student: "cy.zip", verdict: "no program", message: expect.stringContaining("zip") },
    { student: "di", verdict: "no program", message: expect.stringContaining("empty") },
  ]);
});

it("refuses a student with more sources than a program has", async () => {
  const files = Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`lib/${at}.js`, RIGHT]));
  expect(await markStudent(files)).toMatchObject([
    { verdict: "no program", message: expect.stringContaining("more than 100") },
  ]);
});

it.runIf(process.platform === "linux")("reads names that are not UTF-8", async () => {
  const path = folderOf({ "zed.js": RIGHT });
  const own = Buffer.from(`${join(folder, path)}/M\xfcller`, "latin1");
  mkdirSync(own);
  writeFileSync(Buffer.concat([own, Buffer.from("/l\xf6s.js", "latin1")]), RIGHT);
  expect(verdictsOf(rowsOf(await run(marking(path))))).toEqual(["M\ufffdller: ok", "zed.js: ok"]);
});

it.skipIf(process.platform === "win32")("follows the teacher's links, and never a student's", async () => {
  const path = folderOf({ "ann/a.js": RIGHT, "bo/notes.txt": "" });
  symlinkSync("../ann/a.js", join(folder, path, "bo/a.js"));
  symlinkSync("../ann", join(folder, path, "bo/work"));
  symlinkSync("ann", join(folder, path, "cy"));
  symlinkSync("di", join(folder, path, "di"));
  expect(verdictsOf(rowsOf(await run(marking(path))))).toEqual([
    "ann: ok",
    "bo: no program",
    "cy: ok",
    "di: no program",
  ]);
});

it("tells apart students of two classes who have one name", async () => {
  const paths = [folderOf({ "ann.txt": "" }), folderOf({ "ann.txt": "" })];
  const rows = rowsOf(await run(marking(`${paths.join(" ")} ${paths[0]}/ ${saveIn("late/bo.txt", "")}`)));
  expect(rows.map(({ student }) => student)).toEqual([
    ...paths.map((path) => join(path, "ann.txt")),
    "late/bo.txt",
  ]);
});

describe("a zip that holds one folder of another name", () => {
  const marked = (files) => run(marking(CLASS_PACKINGS.zip(under("week3", files))));

  it("is one student if that holds files", async () =>
    expect(verdictsOf(rowsOf(await marked({ "a.js": RIGHT, "notes.txt": "" })))).toEqual(["week3: ok"]));

  it("is refused if that holds several folders", async () =>
    expect(await marked({ "ann/a.js": RIGHT, "bo/a.js": RIGHT })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("could be the class or its only student"),
    }));
});

describe("--only", () => {
  const only = (flags) =>
    run(
      marking(
        `${flags} ${folderOf({ "ann.txt": "", "joanna.txt": "", "Zoe\u0308_12_file_/a": "", "bo.c": "", "bo.rs": "" })}`,
      ),
    );

  it.each([
    ["--only ann.txt", ["ann.txt"]],
    ["--only ann", ["ann.txt"]],
    ["--only zoë", ["Zoë_12_file_"]],
    ["--only jo --only ann --only joanna", ["joanna.txt", "ann.txt"]],
  ])("takes %s", async (flags, students) =>
    expect(rowsOf(await only(flags)).map(({ student }) => student)).toEqual(students),
  );

  it.each([
    ["--only bo", '"bo" could be bo.c or bo.rs'],
    ["--only cy", 'no student is called "cy"'],
  ])("refuses %s", async (flags, words) =>
    expect(await only(flags)).toEqual({ status: 2, stdout: "", stderr: `gridwright: ${words}\n` }),
  );
});
