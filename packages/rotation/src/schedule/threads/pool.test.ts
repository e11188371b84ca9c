import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { generate, parse, shorten, solve } from "../../index.js";
import { sorts } from "../../testing/naive.js";
import { solveOnThreads } from "../../testing/threads.js";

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

it.each([
  ["its answers", { effort: 12 }, "fulfilled"],
  ["an error", { seconds: 3600, onProgress: () => expect.unreachable() }, "rejected"],
])(
  "lets workers idle after %s, without holding the process, and then ends them",
  async (_, options, status) => {
    const workers = [];
    const watch = (worker) =>
      workers.push({
        unref: vi.spyOn(worker, "unref"),
        terminate: vi.spyOn(worker, "terminate"),
        exit: once(worker, "exit"),
      });
    process.on("worker", watch);
    onTestFinished(() => process.off("worker", watch));
    const [result] = await Promise.allSettled([solveOnThreads(puzzles, { ...options, threads: 2 })]);
    expect([result.status, workers.length > 0]).toEqual([status, true]);
    for (const { unref, terminate } of workers) {
      expect(unref).toHaveBeenCalled();
      expect(terminate).not.toHaveBeenCalled();
    }
    await Promise.all(workers.map(({ exit }) => exit));
  },
);

it("starts from given solutions", async () => {
  const good = puzzles.map((puzzle) => solve(puzzle, { effort: 20 }).moves ?? []);
  const answers = await solveOnThreads(puzzles, { effort: 10, solutions: good.map((moves) => [...moves]) });
  expect(answers.every((answer, index) => (answer.moves?.length ?? 0) <= good[index].length)).toBe(true);
});

it("proves each of many boards of one shape by its own search", { tags: ["long"] }, async () => {
  const boards = generate({ size: [3, 5], shuffle: true, count: 24 });
  const fewest = boards.map((puzzle) => solve(puzzle, { optimal: true, effort: 1e6 }).moves.length);
  const answers = await solveOnThreads(boards, { optimal: true });
  expect(answers.map(({ moves, lowerBound }) => [moves.length, lowerBound])).toEqual(
    fewest.map((length) => [length, length]),
  );
});

it("gives each board its own game, target and known solution on threads", { tags: ["long"] }, async () => {
  const games = parse("5x5n3#1\n9x9n2#1\n5x5n3#2\n3x2n2:2,1,3,4,5,6\n6x6n2ro#1\n9x9n2#2");
  const target = games.map(({ tiles }, index) =>
    index === 1 ? games[5].tiles : tiles.toSorted((a, b) => a - b),
  );
  const good = games.map(
    (game, index) => solve(game, { effort: 300, seed: 1, target: target[index] }).moves ?? [],
  );
  const alone = games.map((game, index) =>
    index === 3
      ? { status: "impossible", reason: expect.any(String) }
      : shorten(game, good[index], { effort: 50, target: target[index] }),
  );
  expect(await solveOnThreads(games, { effort: 50, target, solutions: good })).toEqual(alone);
});
