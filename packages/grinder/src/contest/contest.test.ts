import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { describeContest } from "../../../../tooling/testing/contest.js";
import { problem } from "../problem.js";
import { solve } from "../solve.js";
import { contest } from "./index.js";

/** Right, but for the cases on which `breaksOn` says that its fault would show. */
function program({ breaksOn, finish = (output) => output, maxCases }, puzzles) {
  const answers = puzzles.slice(0, maxCases).map((puzzle, index) => {
    const { floor } = solve(puzzle);
    return breaksOn?.(puzzle, floor, puzzles[index - 1]) ? "?" : (floor ?? "impossible");
  });
  return finish(`${answers.join("\n\n")}\n`);
}

const mistakes = {
  "prints an empty line at the end": { finish: (output) => `${output}\n` },
  "prints no final line feed": { finish: (output) => output.trimEnd() },
  "prints no empty line after impossible": { finish: (output) => output.replaceAll("e\n\n", "e\n") },
  "has room for 65,535 cases": { maxCases: 65_535 },
  "forgets the 1×1 floor": { breaksOn: ({ rows, cols }) => rows * cols === 1 },
  "wants a spare U": {
    breaksOn: ({ rows, cols, up }, floor) => floor && up === rows - 1 && cols > 16 && rows > 16,
  },
  "adds U and R in its test": {
    breaksOn: ({ rows, cols, up, right }, floor) =>
      !floor && up + right >= rows + cols - 2 && rows * cols > 50_000,
  },
  "has 1,000 rows": { breaksOn: ({ rows }, floor) => floor && rows > 1000 },
  "has one column too few": { breaksOn: ({ cols }, floor) => floor && cols === 100_000 },
  "has one row too few": { breaksOn: ({ rows }, floor) => floor && rows === 100_000 },
  "counts D in 16 bits": { breaksOn: ({ down }, floor) => floor && down > 65_535 },
  "counts L in 16 bits": { breaksOn: ({ left }, floor) => floor && left > 65_535 },
  "slips when the D fill whole rows": {
    breaksOn: ({ cols, down, left }, floor) => floor && cols > 8 && left > 0 && down === 3 * (cols - 1),
  },
  "leaves the last floor in its array": {
    breaksOn: ({ rows, cols }, floor, last) => floor && last?.rows > rows && last.cols > cols && rows > 20,
  },
};

describeContest(problem, contest, { program, mistakes, random: new Random(1) });

it.each([
  ["for each pair of cells", (puzzles) => puzzles.map(({ rows, cols }) => (rows * cols) ** 2)],
  ["along each row for each cell", (puzzles) => puzzles.map(({ rows, cols }) => rows * cols ** 2)],
  ["down each column for each cell", (puzzles) => puzzles.map(({ rows, cols }) => rows ** 2 * cols)],
  ["on a full-sized array for each case", (puzzles) => puzzles.map(() => 100_000)],
])("has a file that takes ten billion steps from a program that works %s", (_name, stepsOf) => {
  const totals = [...contest.testSet()].map(({ puzzles }) =>
    stepsOf(puzzles).reduce((sum, each) => sum + each),
  );
  expect(Math.max(...totals)).toBeGreaterThanOrEqual(1e10);
});
