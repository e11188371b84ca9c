import { expect, it } from "vitest";
import { generate, solve } from "./index.js";
import { sorts } from "./testing/naive.js";
import { solveOnThreads } from "./testing/threads.js";

const puzzles = [...generate({ count: 45 }), { rows: 2, cols: 2, tiles: [2, 1, 3, 4] }];
const movesOf = (answer) => answer.moves?.packed;

it("gives the same answers in order on any number of threads", async () => {
  const alone = puzzles.map((puzzle) => movesOf(solve(puzzle, { effort: 12, seed: 3 })));
  for (const threads of [1, 3])
    expect((await solveOnThreads(puzzles, { effort: 12, seed: 3, threads })).map(movesOf)).toEqual(alone);
});

it("answers every board when it is aborted", async () => {
  const controller = new AbortController();
  const answers = await solveOnThreads(puzzles, {
    seconds: 3600,
    threads: 2,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  expect(answers.pop().status).toBe("impossible");
  expect(answers.every((answer, index) => sorts(puzzles[index], answer.moves))).toBe(true);
});

it("ends all threads once one board is proven", async () => {
  const [answer] = await solveOnThreads(generate({ size: 12, scramble: 6 }), { seconds: 3600, threads: 3 });
  expect(answer.shortest).toBe(true);
});

it("starts from given solutions", async () => {
  const good = puzzles.map((puzzle) => solve(puzzle, { effort: 20 }).moves ?? []);
  const answers = await solveOnThreads(puzzles, { effort: 10, solutions: good.map((moves) => [...moves]) });
  expect(answers.every((answer, index) => (answer.moves?.length ?? 0) <= good[index].length)).toBe(true);
});
