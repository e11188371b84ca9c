// Every way to solve takes the same options, and refuses the same nonsense.
import { describe, expect, it } from "vitest";
import {
  check,
  checkText,
  formatInput,
  generate,
  InputError,
  parseAnswers,
  parseSolutions,
  solve,
  solveText,
  summarize,
} from "./index.js";
import { solveAll } from "./node.js";
import { solveQuickly } from "./quick.js";
import { replay, sorts } from "./testing/naive.js";

const SOLVERS = {
  solve: (puzzles, options) => puzzles.map((puzzle) => solve(puzzle, options)),
  solveText: (puzzles, options) => parseAnswers(puzzles, solveText(formatInput(puzzles), options), options),
  solveQuickly,
  solveAll,
};
const shuffled = generate({ size: [5, 6], shuffle: true, count: 3 });
const targets = generate({ size: [5, 6], shuffle: true, count: 3, seed: 1 }).map(({ tiles }) => tiles);
const endsOf = (answers) => answers.map(({ moves }, index) => replay(shuffled[index], moves));

describe.each(Object.entries(SOLVERS))("%s", (name, run) => {
  it("reaches one target", async () => {
    expect(endsOf(await run(shuffled, { seconds: 0.05, target: targets[0] }))).toEqual(
      shuffled.map(() => targets[0]),
    );
  });

  if (name !== "solve")
    it("reaches a target for each board", async () => {
      expect(endsOf(await run(shuffled, { seconds: 0.05, target: targets }))).toEqual(targets);
    });

  it("has no time limit with infinite seconds", async () => {
    const puzzles = generate({ size: 12, scramble: 3, count: 2 });
    for (const [index, { moves, shortest }] of (await run(puzzles, { seconds: Infinity })).entries())
      expect([sorts(puzzles[index], moves), shortest]).toEqual([true, true]);
  });

  if (name !== "solveQuickly")
    it("ends an endless search once shouldStop has said yes", async () => {
      let polls = 0;
      const answers = await run(shuffled.slice(0, 1), { seconds: Infinity, shouldStop: () => ++polls === 5 });
      expect([sorts(shuffled[0], answers[0].moves), polls]).toEqual([true, 5]);
    });

  it.each([
    { seconds: NaN },
    { seconds: -Infinity },
    { seconds: "soon" },
    { target: [] },
    { target: targets.slice(1) },
    { target: null },
  ])("refuses %o", async (options) => {
    await expect(async () => run(shuffled, options)).rejects.toThrow(InputError);
  });
});

it("reaches targets on threads, from given solutions", async () => {
  const solutions = shuffled.map(
    (puzzle, index) => solve(puzzle, { seconds: 0, target: targets[index] }).moves,
  );
  expect(endsOf(await solveAll(shuffled, { effort: 700, threads: 2, target: targets, solutions }))).toEqual(
    targets,
  );
});

it("judges, reads and sums up output against targets", () => {
  const input = formatInput(shuffled);
  const output = solveText(input, { effort: 1, target: targets });
  expect([checkText(input, output, { target: targets }).ok, checkText(input, output).ok]).toEqual([
    true,
    false,
  ]);
  expect(parseSolutions(shuffled, output, { target: targets })).toHaveLength(3);
  expect(
    summarize(shuffled, [0, 0, 0], undefined, { target: shuffled.map(({ tiles }) => tiles) }).bound,
  ).toBe(0);
});

it("names a tile that misses its target by its own number", () => {
  const verdict = check({ rows: 2, cols: 2, tiles: [3, 4, 2, 1] }, { moves: [] }, { target: [4, 3, 2, 1] });
  expect(verdict.reason).toMatch(/3 at row 1, column 1; 4 at row 1, column 2$/);
});

it("takes no limit on moves, but not a limit that is no number", () => {
  const input = formatInput(shuffled);
  const answer = solve(shuffled[0], { effort: 0 });
  const output = solveText(input, { effort: 0 });
  expect([
    check(shuffled[0], answer, { maxMoves: Infinity }).ok,
    checkText(input, output, { maxMoves: Infinity }).ok,
  ]).toEqual([true, true]);
  expect(() => check(shuffled[0], answer, { maxMoves: NaN })).toThrow(InputError);
  expect(() => checkText(input, output, { maxMoves: NaN })).toThrow(InputError);
});
