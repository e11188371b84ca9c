// Every flag that the help lists must change what its verb does. A new flag fails here until it has a row.
import { describe, expect, it } from "vitest";
import { run, runSteadily, SAMPLES, save } from "./testing/run.js";

const FILES = {
  ...Object.fromEntries(
    Object.entries(SAMPLES).flatMap(([name, [input, output]]) => [
      [name, input],
      [`${name}.out`, output],
    ]),
  ),
  "large-pizza": "4 0",
  "large-pizza.out": "IMPOSSIBLE",
  "loose-floors.out": `${SAMPLES.grinder[1]}\n`,
  board: "8x8n2#1",
  "board.out": run("rotation solve --time 0", "8x8n2#1").stdout,
  turned: "2x2n2:2,4,1,3",
  "turned.out": "5\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n",
  upright: "2x2n2:4,3,2,1",
  square: "1\n3 3\n1 5 2\n4 6 3\n7 8 9\n",
  "square.out": "1\n0 1 2\n",
  lengths: "4\n3\n",
  // Enough work for threads.
  boards: "34x34n2#1\n".repeat(3),
  "boards.out": run("rotation solve --effort 0", "34x34n2#1\n".repeat(3)).stdout,
  "watcher.cjs": 'process.on("worker", () => console.error("a worker"));',
};
for (const [name, text] of Object.entries(FILES)) save(name, text);

// A row is the arguments of one run, and the flag that is added for another.
const searching = (filesOf) => [
  [`${filesOf("board")} --time 0`, "--time 0.1"],
  [`${filesOf("board")} --effort 1`, "--effort 50"],
  [`${filesOf("board")} --effort 5`, "--seed 1"],
  [`${filesOf("board")} --effort 5`, "--optimal"],
  [`${filesOf("boards")} --effort 80`, "--threads 1"],
  [filesOf("turned"), "--target upright"],
  [filesOf("square"), "--block 3"],
  [filesOf("square"), "--clockwise"],
];
const answering = (files) => [
  [files, "--format json"],
  [files, "--case 2"],
  [files, "--stats"],
];
const shared = (name) => ({
  solve: answering(name),
  check: [
    [`${name} ${name}.out ${name}.out`, "--protocol testlib"],
    [`${name} ${name}.out`, "--format json"],
  ],
  validate: [[name, "--protocol kattis"]],
  generate: [
    ["--count 9", "--seed 1"],
    ["--count 9", "--count 8"],
    ["--count 9", "--size 2"],
  ],
  show: [
    [name, "--svg"],
    [name, "--case 2"],
    [name, "--no-solution"],
  ],
});
const OWN = {
  pizza: {
    solve: [["pizza", "--time 0"]],
    count: [
      ["pizza", "--time 0"],
      ["pizza", "--format json"],
      ["pizza", "--stats"],
      ["large-pizza", "--limit 2"],
    ],
    explain: [["pizza", "--time 0"], ...answering("pizza")],
    booklet: ["--time 0", "--title Fun", "--part key"].map((flag) => ["pizza", flag]),
    check: [["large-pizza large-pizza.out", "--time 0"]],
    generate: [
      ["", "--format cards"],
      ["", "--kind impossible"],
      ["--count 2", "--unique"],
      ["--difficulty beginner", "--difficulty hard"],
    ],
    show: [["pizza", "--time 0"]],
  },
  grinder: {
    check: [["grinder loose-floors.out", "--lenient"]],
    generate: [["", "--kind border"]],
  },
  rotation: {
    solve: [...searching((name) => name), ["turned", "--save absent/best"]],
    shorten: [
      ...searching((name) => `${name} ${name}.out`),
      ...answering("rotation rotation.out"),
      ["turned turned.out", "--save absent/best"],
    ],
    check: [
      ["rotation rotation.out", "--max-moves 1"],
      ["rotation rotation.out", "--scrambles lengths"],
      ["rotation rotation.out", "--score"],
      ["turned turned.out", "--target upright"],
      ["square square.out", "--block 3"],
      ["square square.out", "--clockwise"],
    ],
    generate: [
      ...["--scramble 2", "--shuffle", "--block 3", "--orientable", "--rows-only", "--clockwise"].map(
        (flag) => ["--size 4", flag],
      ),
      ["--size 4", "--scrambles absent/lengths"],
    ],
    compare: [
      ...["--format json", "--max-moves 1", "--scrambles lengths"].map((flag) => [
        "rotation rotation.out",
        flag,
      ]),
      ["turned turned.out", "--target upright"],
      ["square square.out", "--block 3"],
      ["square square.out", "--clockwise"],
    ],
    bundle: [["", "--time 2"]],
    show: [...searching((name) => name), ["turned", "--step"]],
  },
};
/** testlib passes these two, and they are meant to change nothing. `stress`, `mark` and `package` have their flags tested beside their code. */
const IGNORED = ["--testset", "--group"];

describe.each(Object.keys(SAMPLES))("%s", (name) => {
  const verbs = Array.from(
    run(`${name} --help`)
      .stdout.split("Commands:")[1]
      .matchAll(/^ {2}(?!help|stress|mark|package)(\w+)/gm),
    ([, verb]) => verb,
  );

  it.each(verbs)("%s heeds each of its flags", (verb) => {
    const rows = [...(shared(name)[verb] ?? []), ...(OWN[name][verb] ?? [])];
    const listed = run(`${name} ${verb} --help`).stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
    expect(rows.map(([, flag]) => flag.split(" ")[0]).sort()).toEqual(
      listed.filter((flag) => !IGNORED.includes(flag)).sort(),
    );
    for (const [args, flag] of rows) {
      const [without, given] = ["", flag].map((more) =>
        runSteadily(`${name} ${verb} ${args} ${more}`, "", ["--require", "./watcher.cjs"]),
      );
      expect(without.status, args).toBeLessThan(2);
      expect(given.stderr, flag).not.toContain("--help");
      expect(given, flag).not.toEqual(without);
    }
  });
});
