import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { smallContest } from "../testing/contests.js";
import { hang, moduleWith, RIGHT, saveIn } from "../testing/programs.js";
import { folder, mapInTurn, printed, run, SAMPLES, save } from "../testing/run.js";
import { addUp } from "./marks.js";

const [FLOORS, BOARDS] = ["grinder", "rotation"].map((name) => save(`${name}.txt`, SAMPLES[name][0]));
const student = (path, body, puzzle = "grinder") => saveIn(path, moduleWith(puzzle, body));
const rowsOf = ({ stdout }) => stdout.trimEnd().split("\n").map(JSON.parse);

it("gives every program in a folder a row, whatever it does", async () => {
  student("class/10-right.mjs", RIGHT);
  student("class/2-hangs.mjs", hang());
  student("class/3-floods.mjs", 'for (;;) fs.writeSync(1, "x".repeat(1 << 20));');
  student("class/4-broken.mjs", ")");
  student("class/5/main.mjs", "process.exit(3);");
  student("class/6-wrong.mjs", 'console.log("impossible\\n\\nimpossible");');
  saveIn("class/notes.txt", "", 0o755);
  saveIn("class/.hidden.js", "");
  const result = await run(`grinder mark class --input ${FLOORS} --format json`);
  expect(result.status).toBe(1);
  expect(rowsOf(result).map(({ program, verdict, points }) => [program.slice(6), verdict, points])).toEqual([
    ["2-hangs.mjs", "too slow", 0],
    ["3-floods.mjs", "too much output", 0],
    ["4-broken.mjs", "compile error", 0],
    [join("5", "main.mjs"), "crash", 0],
    ["6-wrong.mjs", "wrong answer", 0],
    ["10-right.mjs", "ok", 100],
  ]);
  expect(result.stderr).toMatch(
    /^Skipping class.notes\.txt.*\n1 of 6: .*SyntaxError.*6 of 6: class.10-right\.mjs: ok\n$/s,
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
    const found = rowsOf(await run(`grinder mark stick --input ${FLOORS} --format json`));
    expect(found.map(({ program }) => program)).toEqual(["stick/native", "stick/script.txt"]);
    const named = rowsOf(await run(`grinder mark ${paths.join(" ")} --input ${FLOORS} --format json`));
    expect(named.map(({ verdict }) => verdict)).toEqual(paths.map(() => "cannot start"));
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
  const [{ ok, groups }] = rowsOf(await run(`pizza mark ${path} --format json`, "", { contest }));
  expect([ok, groups.map(({ group }) => group)]).toEqual([false, ["tiny", "sample", "edge"]]);
  expect([groups[0].passed, groups.at(-1).passed]).toEqual([0, 1]);
});

it("gives the points of the package's checker", async () => {
  const path = save("long.js", 'console.log("3\\n1 1 2\\n1 1 2\\n1 1 2\\n2\\n1 1 1\\n0 1 2");');
  const result = await run(`rotation mark ${path} --input ${BOARDS} --format json`);
  expect([result.status, rowsOf(result)[0].points]).toEqual([0, 75]);
  expect(
    rowsOf(await run(`rotation mark ${path} --input ${BOARDS} --format json --max-moves 2`))[0].points,
  ).toBe(0);
  expect(await printed(`rotation mark ${path} --input ${BOARDS}`)).toMatch(
    /^program +verdict +points +seconds +MiB +input\nlong\.js +ok +75\.00 .* 75\.0 ok\n$/,
  );
});

it("adds up as problemtools does: 0 for a failed file, the mean for a group, and nothing for the samples", () => {
  const file = (group, points) => ({ group, points, verdict: points ? "ok" : "crash", seconds: 1 });
  const files = [file("sample", 100), file("tiny", 100), file("tiny", 0), file("large", 30)];
  expect(addUp("a", files, true)).toMatchObject({ ok: false, points: 80 });
  expect(addUp("a", files, false).points).toBe(0);
});

it.skipIf(process.platform === "win32")("keeps a file's name text, in CSV and on a terminal", async () => {
  const names = ["=1+1,x.js", "@\x1b[2J.js"].map((name) => save(name, ""));
  const [csv, text] = await mapInTurn(["csv", "text"], (format) =>
    run(`grinder mark ${names.join(" ")} --input ${FLOORS} --format ${format}`),
  );
  expect(csv.stdout).toMatch(
    /^program,verdict,points,.*\n"'=1\+1,x\.js",wrong format,0,.*\n'@\\u\{1b\}\[2J\.js,/,
  );
  expect(text.stdout + text.stderr).not.toContain("\x1b");
});

it("keeps the input, and the outputs of programs with like names apart", async () => {
  const paths = ["a/b.js", "a-b.js"].map((path) => saveIn(path, `console.log("${path}");`));
  await run(`grinder mark ${paths.join(" ")} --input ${FLOORS} --keep kept/today`);
  const kept = join(folder, "kept/today");
  const texts = readdirSync(kept, { recursive: true })
    .filter((name) => /\.(in|out)$/.test(name))
    .map((name) => readFileSync(join(kept, name), "utf8"));
  expect(texts.sort()).toEqual([SAMPLES.grinder[0], "a-b.js\n", "a/b.js\n"]);
});

it("keeps again in the same folder, but replaces no other input there", async () => {
  const line = `grinder mark ${save("quiet.js", "")} --input ${FLOORS} --keep again`;
  expect([(await run(line)).status, (await run(line)).status]).toEqual([1, 1]);
  const own = saveIn("again/input-grinder.in", "1\n1 2 0 1 0 0\n");
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("left as it is") });
  expect(readFileSync(join(folder, own), "utf8")).toBe("1\n1 2 0 1 0 0\n");
});

it.each([
  ["absent.cpp", "no such file"],
  ["empty", "there is no program in empty"],
  [`some.js --input absent.txt`, "no such file"],
  [`some.js --limit 0`, "0 seconds"],
  [`some.js --input ${FLOORS} --keep some.js/below`, "cannot make the folder"],
])("refuses %s", async (args, words) => {
  save("some.js", "");
  saveIn("empty/notes.md", "");
  expect(await run(`grinder mark ${args}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
