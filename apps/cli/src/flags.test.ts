// Every flag that the help lists must do what it says. A new flag fails here until it has a row.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, printed, run, runCountingWorkers, SAMPLES, save } from "./testing/run.js";

const FILES = {
  "large-pizza": "4 0",
  "large-pizza.out": "IMPOSSIBLE",
  "loose-floors.out": `${SAMPLES.grinder[1]}\n`,
  board: "8x8n2#1",
  "board.out": await printed("rotation solve --time 0", "8x8n2#1"),
  turned: "2x2n2:2,4,1,3",
  "turned.out": "5\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n",
  upright: "2x2n2:4,3,2,1",
  square: "1\n3 3\n1 5 2\n4 6 3\n7 8 9\n",
  "square.out": "1\n0 1 2\n",
  // One clockwise turn of the whole board sorts it.
  "square-turned": "1\n3 3\n3 6 9\n2 5 8\n1 4 7\n",
  "square-turned.out": "1\n1 1 1\n",
  "hungry.js": 'while (process.cpuUsage().user < 3e5); console.log("1 0 1 2");',
  lengths: "4\n3\n",
  // Enough work for threads.
  boards: "34x34n2#1\n".repeat(3),
  "boards.out": await printed("rotation solve --effort 0", "34x34n2#1\n".repeat(3)),
};
for (const [name, text] of Object.entries(FILES)) save(name, text);
for (const [name, [input, output]] of Object.entries(SAMPLES)) {
  save(name, input);
  save(`${name}.out`, output);
}

/** The file that a flag may write. */
const WRITTEN = join(folder, "written");

async function outcomeOf(line) {
  const result = await runCountingWorkers(line);
  try {
    return { ...result, written: readFileSync(WRITTEN, "utf8") };
  } catch {
    return result;
  } finally {
    rmSync(WRITTEN, { force: true });
  }
}

// What a flag must give. Each of these compares the run that has the flag with the run that lacks it.
const exits = (status, stream, pattern) => (given, without) => {
  expect(given).toMatchObject({ status, [stream]: expect.stringMatching(pattern) });
  expect(without[stream] ?? "").not.toMatch(pattern);
};
const prints = (pattern) => exits(0, "stdout", pattern);
const notes = (pattern) => exits(0, "stderr", pattern);
const writes = (pattern) => exits(0, "written", pattern);
const printsOther = (given, without) => {
  expect(given).toMatchObject({ status: 0, stderr: without.stderr, stdout: expect.stringMatching(/\d/) });
  expect(given.stdout).not.toBe(without.stdout);
};
const printsLess = (given, without) => {
  expect(given).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
  expect(given.stdout.length).toBeLessThan(without.stdout.length);
};
const findsFewerMoves = (given, without) => {
  // A solution starts with its length, and a picture names it.
  const movesIn = ({ stdout }) => Number(/^\d+(?=\n| moves)/m.exec(stdout)[0]);
  expect(given.status).toBe(0);
  expect(movesIn(given)).toBeLessThan(movesIn(without));
};
const leavesOut = (pattern) => (given, without) => {
  expect(without.stdout).toMatch(pattern);
  expect(given).toMatchObject({ status: 0, stdout: expect.stringContaining("Case 2") });
  expect(given.stdout).not.toMatch(pattern);
};
const startsFewerThreads = (given, without) => {
  expect(given).toMatchObject({ status: 0, stdout: without.stdout });
  expect(given.workers).toBeLessThan(without.workers);
};
const runsOutOfTime = exits(1, "stderr", /^case 1: .*the time ran out/);
const refuses = (pattern) => exits(2, "stderr", pattern);

// A row is the arguments of one run, the flag that is added for another, and what that must give.
const searching = (filesOf) => [
  [`${filesOf("board")} --time 0`, "--time 0.1", findsFewerMoves],
  [`${filesOf("board")} --effort 1`, "--effort 50", findsFewerMoves],
  [`${filesOf("board")} --effort 5`, "--seed 1", printsOther],
  [`${filesOf("board")} --effort 5`, "--optimal", exits(1, "stderr", /not proven shortest/)],
  [`${filesOf("boards")} --effort 80`, "--threads 1", startsFewerThreads],
  [filesOf("turned"), "--target upright", prints(/^1\n0 1 1\n|^1 move.*\n.*anticlockwise/m)],
  [filesOf("square"), "--clockwise", prints(/^3\n(1 1 2\n){3}|^3 moves/m)],
];
const turnsWholeBoard = prints(/^1\n1 1 1\n|^1 move/m);
const answering = (files) => [
  [files, "--format json", prints(/^\{"case":1,"status":.*\n\{"case":2,/)],
  [files, "--case 2", printsLess],
  [files, "--stats", notes(/^2 (cases|boards) in [\d.]+ s/m)],
];
const shared = (name) => ({
  solve: answering(name),
  check: [
    [`${name} ${name}.out ${name}.out`, "--protocol testlib", notes(/^ok 2 cases/)],
    [`${name} ${name}.out`, "--format json", prints(/^\{"case":1,"ok":true/)],
  ],
  validate: [
    [name, "--protocol kattis", (given, without) => expect(given).toEqual({ ...without, status: 42 })],
  ],
  generate: [
    ["--count 9", "--seed 1", printsOther],
    ["--count 9", "--count 8", prints(/^8\n/)],
    ["--count 9", "--size 5", prints(/^9\n5 (.*\n)+5 /)],
  ],
  show: [
    [name, "--svg", prints(/^<svg .*<\/svg>\n$/s)],
    [name, "--case 2", printsLess],
    [name, "--no-solution", leavesOut({ pizza: /Aa +Ab/, grinder: /→/, rotation: /clockwise/ }[name])],
  ],
});
const OWN = {
  pizza: {
    solve: [["pizza", "--time 0", runsOutOfTime]],
    count: [
      ["pizza", "--time 0", runsOutOfTime],
      ["pizza", "--format json", prints(/^\{"case":1,"status":"\w+","count":\d+\}\n/)],
      ["pizza", "--stats", notes(/^2 cases in/)],
      ["large-pizza", "--limit 2", prints(/^2\n$/)],
    ],
    explain: [["pizza", "--time 0", runsOutOfTime], ...answering("pizza")],
    booklet: [
      ["pizza", "--time 0", runsOutOfTime],
      ["pizza", "--title Fun", prints(/<title>Fun</)],
      ["pizza", "--part key", printsLess],
    ],
    check: [["large-pizza large-pizza.out", "--time 0", refuses(/the time ran out/)]],
    generate: [
      ["", "--format cards", prints(/^# seed 0\nsize \d\n/)],
      ["", "--kind impossible", printsOther],
      ["--count 2", "--unique", printsOther],
      ["--difficulty beginner", "--difficulty hard", printsOther],
    ],
    show: [["pizza", "--time 0", runsOutOfTime]],
  },
  grinder: {
    check: [["grinder loose-floors.out", "--lenient", prints(/^ok/)]],
    generate: [["", "--kind border", printsOther]],
  },
  rotation: {
    solve: [
      ...searching((name) => name),
      ["square-turned", "--block 3", turnsWholeBoard],
      ["turned", "--save written", writes(/^1\n1 1 1\n\n$/)],
    ],
    shorten: [
      ...searching((name) => `${name} ${name}.out`).slice(0, -2),
      ...answering("rotation rotation.out"),
      ["turned turned.out", "--target upright", refuses(/^turned\.out:.*case 1/)],
      ["square square.out", "--block 3", refuses(/^square\.out:.*3×3/)],
      ["square square.out", "--clockwise", refuses(/^square\.out:.*anticlockwise/)],
      ["turned turned.out", "--save written", writes(/^1\n1 1 1\n\n$/)],
    ],
    explain: answering("rotation").slice(0, -1),
    count: [
      ...answering("rotation"),
      ["rotation", "--list", prints(/^ {2}↺ 1,2$/m)],
      ["rotation", "--time 0", runsOutOfTime],
      ["turned", "--target turned", prints(/of 0 moves/)],
      ["square-turned", "--block 3", prints(/of 1 move\n/)],
      ["square", "--clockwise", prints(/of 3 moves/)],
    ],
    distances: [
      ["2x2", "--clockwise", prints(/needs 3 moves/)],
      ["2x2", "--format json", prints(/"counts":\[1,2,1\]/)],
    ],
    check: [
      ["rotation rotation.out", "--max-moves 1", exits(1, "stdout", /^wrong answer: case 2/)],
      ["rotation rotation.out", "--scrambles lengths", prints(/contest score 3/)],
      ["rotation rotation.out", "--score", prints(/\npoints: 100/)],
      ["turned turned.out", "--target upright", exits(1, "stdout", /^wrong answer: case 1/)],
      ["square-turned square-turned.out", "--block 3", prints(/^ok/)],
      ["square square.out", "--clockwise", exits(1, "stdout", /^wrong .*anticlockwise/)],
    ],
    generate: [
      ["--size 4", "--scramble 2", printsOther],
      ["--size 4", "--shuffle", printsOther],
      ["--size 4", "--block 3", prints(/^4x4n3\w*:/)],
      ["--size 4", "--orientable", prints(/^4x4n2o\w*:/)],
      ["--size 4", "--rows-only", prints(/^4x4n2r\w*:/)],
      ["--size 4", "--clockwise", printsOther],
      ["--size 4 --scramble 7", "--scrambles written", writes(/^7\n$/)],
    ],
    compare: [
      ["rotation rotation.out", "--format json", prints(/^\{"output":"rotation.out","accepted":2,/)],
      ["rotation rotation.out --format json", "--max-moves 1", exits(1, "stdout", /"accepted":1,/)],
      ["rotation rotation.out --format json", "--scrambles lengths", prints(/"score":3,/)],
      ["turned turned.out --format json", "--target upright", exits(1, "stdout", /"accepted":0,/)],
      ["square-turned square-turned.out --format json", "--block 3", prints(/"accepted":1,/)],
      ["square square.out --format json", "--clockwise", exits(1, "stdout", /"accepted":0,/)],
      ["square hungry.js", "--limit 0.05", exits(1, "stdout", /too slow/)],
      ["square hungry.js", "--memory 1", exits(1, "stdout", /too much memory/)],
    ],
    bundle: [["", "--time 2", prints(/"seconds":2\}/)]],
    show: [
      ...searching((name) => name),
      ["square-turned", "--block 3", turnsWholeBoard],
      ["turned", "--step", prints(/Move 1 of 1.*Sorted/s)],
    ],
  },
};

describe.each(Object.keys(SAMPLES))("%s", async (name) => {
  // `stress`, `mark` and `package` have their flags tested beside their code.
  const commands = (await printed(`${name} --help`)).split("Commands:")[1];
  const verbs = commands.match(/(?<=^ {2})(?!help|stress|mark|package)\w+/gm);

  describe.each(verbs)("%s", (verb) => {
    const rows = [...(shared(name)[verb] ?? []), ...(OWN[name][verb] ?? [])];

    it("has a row here for each flag in its help", async () => {
      const listed = (await run(`${name} ${verb} --help`)).stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
      expect(rows.map(([, flag]) => flag.split(" ")[0]).sort()).toEqual(listed.sort());
    });

    it.each(rows)("%s heeds %s", async (args, flag, expectEffect) => {
      const without = await outcomeOf(`${name} ${verb} ${args}`);
      expect(without.status).toBeLessThan(2);
      expectEffect(await outcomeOf(`${name} ${verb} ${args} ${flag}`), without);
    });
  });
});
