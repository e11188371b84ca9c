import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { folderOf, marking, ONE_FLOOR, rowsOf } from "../testing/classes.js";
import { smallContest } from "../testing/contests.js";
import { hang, moduleWith, RIGHT, saveIn } from "../testing/programs.js";
import { folder, mapInTurn, printed, run, SAMPLES, save } from "../testing/run.js";
import { addUp } from "./marks.js";

const [FLOORS, BOARDS] = ["grinder", "rotation"].map((name) => save(`${name}.txt`, SAMPLES[name][0]));
const student = (path, body, puzzle = "grinder") => saveIn(path, moduleWith(puzzle, body));

it("gives every student a row, whatever the program does", async () => {
  student("class/10-right.mjs", RIGHT);
  student("class/2-hangs.mjs", hang());
  student("class/3-floods.mjs", 'for (;;) fs.writeSync(1, "x".repeat(1 << 20));');
  student("class/4-broken.mjs", ")");
  student("class/5/main.mjs", "process.exit(3);");
  student("class/6-wrong.mjs", 'console.log("impossible\\n\\nimpossible");');
  saveIn("class/notes.txt", "", 0o755);
  saveIn("class/.hidden.js", "");
  const result = await run(`grinder mark --unconfined class --input ${FLOORS} --format json`);
  expect(result.status).toBe(1);
  expect(rowsOf(result).map(({ program, verdict, points }) => [program.slice(6), verdict, points])).toEqual([
    ["2-hangs.mjs", "too slow", 0],
    ["3-floods.mjs", "too much output", 0],
    ["4-broken.mjs", "compile error", 0],
    [join("5", "main.mjs"), "crash", 0],
    ["6-wrong.mjs", "wrong answer", 0],
    ["10-right.mjs", "ok", 100],
    ["notes.txt", "no program", 0],
  ]);
  expect(result.stderr).toMatch(
    /^1 of 7: .*SyntaxError.*\n4 of 7: 5, main\.mjs: crash\n.*\n6 of 7: 10-right\.mjs: ok\n/s,
  );
});

describe.skipIf(process.platform === "win32")("a file with the executable bit", () => {
  const trace = join(folder, "was-run");
  const harm = `\ntouch "${trace}"\n`;
  const starts = fc.oneof(
    fc.constantFrom(
      "",
      "clean:",
      "#",
      "#!",
      "#! ",
      " #!/bin/sh",
      "\n#!/bin/sh",
      "\ufeff#!/bin/sh",
      "MZ",
      "\x7fELF",
    ),
    fc.stringMatching(/^[a-z =#]{0,12}$/),
  );
  const names = fc.constantFrom("Makefile", "README", "build.sh", "main.go", "a.out", "run.bat", "notes.txt");
  const files = () =>
    fc
      .sample(fc.tuple(names, starts), { seed: 1, numRuns: 150 })
      .map(([name, start], index) => saveIn(`stick/${index}/${name}`, start + harm, 0o755));

  it("is not run unless it is a program, in a folder or by name", async () => {
    const paths = files();
    saveIn("stick/script.txt", "#!/bin/sh\nexit 1\n", 0o755);
    copyFileSync("/bin/cat", join(folder, "stick/native"));
    const found = rowsOf(await run(`grinder mark --unconfined stick --input ${FLOORS} --format json`));
    expect(found.filter(({ verdict }) => verdict !== "no program").map(({ program }) => program)).toEqual([
      "stick/native",
      "stick/script.txt",
    ]);
    const named = rowsOf(
      await run(`grinder mark --unconfined ${paths.join(" ")} --input ${FLOORS} --format json`),
    );
    expect(named.map(({ verdict }) => verdict)).toEqual(paths.map(() => "no program"));
    expect(existsSync(trace)).toBe(false);
  });

  it("is not run by stress either", async () => {
    const { status, stderr } = await run(`grinder stress -- ./${saveIn("Makefile", `clean:${harm}`, 0o755)}`);
    expect([status, stderr, existsSync(trace)]).toEqual([2, expect.stringContaining('"#!"'), false]);
  });
});

it("goes through every group of the test set, past a failure", async () => {
  const contest = await smallContest("pizza", { groups: ["tiny", "sample", "edge"], cases: 3 });
  const path = student("some.mjs", `if (cases[0].size === 1) process.exit(1); ${RIGHT}`, "pizza");
  const [{ ok, groups }] = rowsOf(
    await run(`pizza mark --unconfined ${path} --format json`, "", { contest }),
  );
  expect([ok, groups.map(({ group }) => group)]).toEqual([false, ["tiny", "sample", "edge"]]);
  expect([groups[0].passed, groups.at(-1).passed]).toEqual([0, 1]);
});

it("gives up on a program that has slept through three files", async () => {
  const contest = await smallContest("grinder", { groups: ["tiny", "sample"], files: 2, cases: 1 });
  const line = `grinder mark --unconfined ${student("sleeps.mjs", hang())} --format json`;
  const limits = [];
  const [{ groups }] = rowsOf(await run(line, "", { contest, limits }));
  expect(groups).toMatchObject([
    { verdict: "too slow", files: 2 },
    { verdict: "too slow", files: 2, passed: 0 },
  ]);
  expect(limits.filter((seconds) => seconds <= 50)).toHaveLength(3);
});

it("gives the points of the package's checker", async () => {
  const path = save("long.js", 'console.log("3\\n1 1 2\\n1 1 2\\n1 1 2\\n2\\n1 1 1\\n0 1 2");');
  const result = await run(`rotation mark --unconfined ${path} --input ${BOARDS} --format json`);
  expect([result.status, rowsOf(result)[0].points]).toEqual([0, 75]);
  expect(
    rowsOf(await run(`rotation mark --unconfined ${path} --input ${BOARDS} --format json --max-moves 2`))[0]
      .points,
  ).toBe(0);
  expect(await printed(`rotation mark --unconfined ${path} --input ${BOARDS}`)).toMatch(
    /^student +verdict +points +seconds +MiB +input\nlong\.js +ok +75\.00 .* 75\.0 ok\n$/,
  );
});

it("adds up as problemtools does: 0 for a failed file, the mean for a group, and nothing for the samples", () => {
  const file = (group, points) => ({ group, points, verdict: points ? "ok" : "crash", seconds: 1 });
  const files = [file("sample", 100), file("tiny", 100), file("tiny", 0), file("large", 30)];
  expect(addUp(files, true)).toMatchObject({ ok: false, points: 80 });
  expect(addUp(files, false).points).toBe(0);
});

it.skipIf(process.platform === "win32")("keeps a file's name text, in CSV and on a terminal", async () => {
  const names = ["=1+1,x.js", "@\x1b[2J.js"].map((name) => save(name, ""));
  const [csv, text] = await mapInTurn(["csv", "text"], (format) =>
    run(`grinder mark --unconfined ${names.join(" ")} --input ${FLOORS} --format ${format}`),
  );
  expect(csv.stdout).toMatch(
    /^.student,program,.*\n"'=1\+1,x\.js","'=1\+1,x\.js",wrong format,0,.*\n'@\\u\{1b\}\[2J\.js,/,
  );
  expect(text.stdout + text.stderr).not.toContain("\x1b");
});

describe("--input", () => {
  const COLUMN = "1\n2 1 1 0 0 0\n";
  const path = save("row.js", 'console.log("R*");');
  const marked = (flags) => run(`grinder mark --unconfined --format json ${path} ${flags}`);

  it("counts every file, named or in a folder at any depth, once", async () => {
    const paths = ["a.in", "a.txt", "b/a.in", "b/c/a", "d/a.in"];
    const property = fc.asyncProperty(
      fc.shuffledSubarray(paths, { minLength: 1 }),
      fc.nat(),
      async (chosen, wrong) => {
        const texts = chosen.map((each, at) => [each, at === wrong % chosen.length ? COLUMN : ONE_FLOOR]);
        const tests = folderOf({
          ...Object.fromEntries(texts),
          "a.ans": "R*\n",
          ".notes": "?",
          "testdata.yaml": "?",
        });
        const named = chosen.map((each) => `--input ${tests}/${each}`).join(" ");
        for (const flags of [named, `--input ${tests}`, `--input ${tests}/${chosen[0]} --input ${tests}`]) {
          const kept = folderOf({});
          const [{ groups }] = rowsOf(await marked(`${flags} --keep ${kept}`));
          expect(groups).toMatchObject([{ files: chosen.length, passed: chosen.length - 1 }]);
          expect(readdirSync(join(folder, kept))).toHaveLength(chosen.length + 1);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true });
  });

  it.each([
    [{ "a.in": ONE_FLOOR, "notes.txt": "Week 3" }, "notes.txt:1"],
    [{ "a.ans": "R*\n" }, "there is no input in"],
  ])("refuses the folder %j", async (files, words) =>
    expect(await marked(`--input ${folderOf(files)}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    }),
  );
});

it("writes a table with the student and the cause, which a spreadsheet reads as UTF-8", async () => {
  const path = folderOf({ "Zoë/a.js": "null.x;", "bo.js": "\n\nlet a = ;" });
  const [csv, text] = await mapInTurn(["csv", "text"], (format) =>
    printed(marking(`${path} --format ${format}`)),
  );
  expect(csv).toMatch(/^\ufeffstudent,program,verdict,points,seconds,MiB,input verdict,.*,first fault\n/);
  expect(csv).toMatch(
    /\nbo\.js,class\d+.bo\.js,compile error,0,,,.*:3 SyntaxError: .*\nZoë,class\d+.Zoë.a\.js,crash,0,.*TypeError: /,
  );
  expect(text).toMatch(
    /^student +program .* first fault\nbo\.js +compile error +0\.00 +- .*SyntaxError.*\nZoë +a\.js +crash .*TypeError/,
  );
});

it.each([
  ["absent.cpp", "no such file"],
  ["empty", "there is no student in empty"],
  ["junk.zip", "junk.zip: cannot read it"],
  [`some.js --input absent.txt`, "no such file"],
  [`some.js --limit 0`, "0 seconds"],
  [`some.js --input ${FLOORS} --keep some.js/below`, "cannot make the folder"],
])("refuses %s", async (args, words) => {
  save("some.js", "");
  save("junk.zip", "junk");
  saveIn("empty/.notes", "");
  expect(await run(`grinder mark --unconfined ${args}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
