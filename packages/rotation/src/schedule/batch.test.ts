// Timed batches on a timer that moves only as work is reported, so that they repeat exactly.
import { complete } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import { generate, parse, summarize } from "../index.js";
import { sortedBoard } from "../model/board.js";
import { distanceBound } from "../model/bounds.js";
import { toGames } from "../model/to-game.js";
import { chooseSolver } from "../solvers/choose.js";
import { workClock } from "../solvers/clock.js";
import { sorts } from "../testing/naive.js";
import { solves } from "../testing/naive-twiddle.js";
import { Batch } from "./batch.js";
import { PassRunner } from "./run-pass.js";

const puzzles = generate({ count: 220, seed: 1 });
const boards = toGames(puzzles);
const searched = boards.filter((board) => board.homes.length > 9);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const quickTime = (game) => chooseSolver(game).costOf(game).quick;
const quickSeconds = sum(boards.map(quickTime)) / 1e6;

function run(games, options, { timer = workClock(), ...setUp } = {}) {
  const warnings = [];
  const batch = new Batch(
    games,
    {
      onWarning: (text) => warnings.push(text),
      ...(typeof options === "function" ? options(timer) : options),
    },
    { chooseSolver, timer, start: 0, ...setUp },
  );
  complete(batch.runHere());
  return { answers: batch.conclude(), seconds: timer.now() / 1e6, warnings, progress: batch.progress };
}

/** Solvers with the real costs, that note each task, use `share` of its time, and find nothing better. */
function pretending(tasks, share = 1) {
  const solvers = new Map();
  return (game) => {
    const real = chooseSolver(game);
    const solve = (task, clock, random) => {
      if (real.costOf(task.game).weight === 0) return real.solve(task, clock, random);
      tasks.push({ ...task, draw: random.bits() });
      clock.spend(Math.min(1e12, task.time * share));
      return { moves: new Uint32Array(9), lowerBound: 0 };
    };
    if (!solvers.has(real))
      solvers.set(real, { costOf: real.costOf, sharesProofs: real.sharesProofs, solve });
    return solvers.get(real);
  };
}

function tasksOf(games, options, { share, ...setUp } = {}) {
  const tasks = [];
  run(games, options, { ...setUp, chooseSolver: pretending(tasks, share) });
  return tasks;
}

describe("one pass", () => {
  const seconds = 0.5;
  /** The time that each board is given, in the order of the search. */
  const timesOf = (budget, setUp) =>
    new Map(tasksOf(boards, { seconds: budget }, setUp).map(({ game, time }) => [game, time]));

  it("hands out the whole budget, and every board gets enough for a search", () => {
    const tasks = tasksOf(boards, { seconds });
    expect(sum(tasks.map(({ time }) => time)) / 1e6 / seconds).toBeCloseTo(0.998, 2);
    expect(tasks).toHaveLength(searched.length);
    for (const { game, time } of tasks) expect(time).toBeGreaterThanOrEqual(quickTime(game));
  });

  it("opens with large boards, and then serves the small ones, any giant, and the rest", () => {
    const giant = toGames(generate({ size: 60, shuffle: true }));
    const sizes = tasksOf([...boards, ...giant], { seconds }).map(({ game }) => quickTime(game));
    const [first, peak] = [Math.min(...sizes), Math.max(...sizes)].map((size) => sizes.indexOf(size));
    const opening = sizes.slice(0, first);
    const small = sizes.slice(first, peak);
    const rest = sizes.slice(peak + 1);
    expect(Math.min(opening.length, small.length, rest.length)).toBeGreaterThan(30);
    expect([...small, ...rest, ...opening]).toEqual(
      [...small, ...rest, ...opening].toSorted((a, b) => a - b),
    );
  });

  it("leaves the largest boards without a search when time is short", () => {
    const times = timesOf(0.85 * quickSeconds);
    const sizesOf = (isSearched) =>
      searched.filter((board) => times.get(board) >= quickTime(board) === isSearched).map(quickTime);
    expect(sizesOf(true).length).toBeGreaterThan(0.7 * searched.length);
    expect(Math.max(...sizesOf(true))).toBeLessThan(1.1 * Math.min(...sizesOf(false)));
  });

  it("gives a short solution far more time for each cell than a long one", () => {
    const times = timesOf(seconds);
    const byBound = searched.toSorted((a, b) => distanceBound(a) - distanceBound(b));
    const [shortest, longest] = [byBound[0], byBound.at(-1)].map(
      (board) => times.get(board) / board.homes.length,
    );
    expect(shortest).toBeGreaterThan(20 * longest);
  });

  it("passes on the time that boards leave", () => {
    const last = (times) => [...times.values()].at(-1);
    expect(last(timesOf(seconds, { share: 0.5 }))).toBeGreaterThan(2 * last(timesOf(seconds)));
  });

  it("keeps time back for the output, in proportion to it", () => {
    const handedOut = (printing) => sum([...timesOf(seconds, { printing }).values()]);
    const keptBack = (printing) => handedOut(0) - handedOut(printing);
    expect(keptBack(1)).toBeGreaterThan(1000);
    expect(keptBack(12) / keptBack(1)).toBeCloseTo(12, 2);
  });

  it("gives no time that it does not have", () => {
    expect(Math.max(...timesOf(0).values())).toBe(0);
    expect(sum([...timesOf(quickSeconds / 2).values()])).toBeLessThanOrEqual(1e6 * (quickSeconds / 2));
  });

  it("shares out a plain board's time in the same way beside a Twiddle game", () => {
    const [game] = toGames(parse("5x5n3#1"));
    const mixed = new Map(tasksOf([game, ...boards], { seconds }).map((task) => [task.game, task.time]));
    for (const [board, time] of timesOf(seconds)) expect(mixed.get(board) / time).toBeGreaterThan(0.85);
    expect(mixed.get(game)).toBeGreaterThan(Math.max(...timesOf(seconds).values()));
  });
});

describe("the passes", () => {
  const twenty = toGames([...generate({ size: 30, count: 18 }), ...parse("6x6n4#1\n9x9n2o#1")]);
  /** The tasks in runs, each of which has every game once. */
  function passesOf(options, setUp) {
    const tasks = tasksOf(twenty, options, setUp);
    const passes = Array.from({ length: tasks.length / 20 }, (_, pass) =>
      tasks.slice(20 * pass, 20 * pass + 20),
    );
    for (const pass of passes) expect(new Set(pass.map(({ game }) => game)).size).toBe(20);
    expect(new Set(passes.map(([{ draw }]) => draw)).size).toBe(passes.length);
    return passes;
  }
  const secondsOf = (pass) => sum(pass.map(({ time }) => time)) / 1e6;

  it.each([{ seconds: 60 }, { seconds: 3600, optimal: true }, { effort: 100_000 }])(
    "start quickly, grow, and leave nine tenths to the last, with %j",
    (options) => {
      const passes = passesOf(options);
      const lengths = passes.map(secondsOf);
      expect(lengths[0]).toBeLessThan(0.5);
      for (const [index, length] of lengths.slice(1).entries()) {
        expect(length / lengths[index]).toBeGreaterThan(2);
        expect(length / lengths[index]).toBeLessThan(90);
      }
      expect(lengths.at(-1) / sum(lengths)).toBeGreaterThan(0.9);
      expect(passes.map(([{ known }]) => known !== undefined)).toEqual(passes.map((_, index) => index > 0));
    },
  );

  it("double without end in infinite time", () => {
    const tasks = [];
    const options = { seconds: Infinity, shouldStop: () => tasks.length === 200 };
    run(twenty, options, { chooseSolver: pretending(tasks) });
    expect(secondsOf(tasks.slice(180)) / secondsOf(tasks.slice(160, 180))).toBeCloseTo(2, 1);
  });

  it("give every board the default time before any proof without a limit", () => {
    const [, second, third] = passesOf({ optimal: true });
    expect([secondsOf(second) < 2, third[0].time]).toEqual([true, Infinity]);
  });

  it("answer every board first if that is asked for, even where no quick search fits", () => {
    const firstTimes = (answersFirst) =>
      tasksOf(boards, { seconds: 0.3 }, { answersFirst })
        .slice(0, searched.length)
        .map(({ time }) => time);
    expect([Math.max(...firstTimes(true)), Math.min(...firstTimes(false)) > 0]).toEqual([0, true]);
  });

  it("leave a long batch that is stopped early nearly as good as a short one", { tags: ["long"] }, () => {
    const movesOf = (options) => {
      const { answers, warnings } = run(twenty.slice(0, 18), options);
      expect(warnings).toEqual([]);
      return sum(answers.map(({ moves }) => moves.length));
    };
    const stopped = movesOf((timer) => ({ seconds: 60, shouldStop: () => timer.now() > 1e6 }));
    expect(stopped / movesOf({ seconds: 1 })).toBeLessThan(1.05);
  });
});

function overBound(answers) {
  expect(answers.every((answer, index) => sorts(puzzles[index], answer.moves))).toBe(true);
  return summarize(
    puzzles,
    answers.map((answer) => answer.moves.length),
  ).movesOverBound;
}

it("solves a batch within its time, and its moves fall with no cliff as the time grows", {
  tags: ["long"],
}, () => {
  const ratios = [0.5, 0.6, 0.7, 0.85, 1, 1.2, 2, 5, 19].map((factor) => {
    const { answers, seconds, progress } = run(boards, { seconds: factor * quickSeconds });
    expect(seconds / (factor * quickSeconds)).toBeLessThan(1.02);
    expect(progress).toEqual({
      finished: 220,
      moves: sum(answers.map(({ moves }) => moves.length)),
      lowerBound: sum(answers.map(({ lowerBound }) => lowerBound)),
    });
    return overBound(answers);
  });
  for (let step = 1; step < ratios.length; step++) {
    expect(ratios[step]).toBeLessThan(ratios[step - 1]);
    expect(ratios[step]).toBeGreaterThan(0.8 * ratios[step - 1]);
  }
  expect(overBound(run(boards, { seconds: 0 }).answers)).toBeGreaterThan(4);
  expect(ratios.at(-2)).toBeLessThan(1.58);
  expect(ratios.at(-1)).toBeLessThan(1.5);
});

it("has short turns only where no game can get long", () => {
  const hasShortTurns = (games, seconds) =>
    new Batch(games, { seconds }, { chooseSolver, timer: workClock(), start: 0 }).plan.hasShortTurns(
      1e6 * seconds,
    );
  const longest = Math.max(...tasksOf(boards, { seconds: 0.3 }).map((task) => task.time));
  expect([hasShortTurns(boards, 0.3), longest < 10_000]).toEqual([true, true]);
  expect(hasShortTurns(boards, 3)).toBe(false);
  expect(hasShortTurns([...boards, ...toGames(generate({ size: 200, shuffle: true }))], 0.3)).toBe(false);
  // Sorted boards end at once, and leave all their time to the one that is not.
  const sorted = boards.map(({ rows, cols }) => sortedBoard(rows, cols));
  expect(hasShortTurns([...sorted, searched[0]], 0.3)).toBe(false);
});

it("learns that a machine is three times slower than it plans for", () => {
  const timer = workClock();
  const slow = { now: timer.now, spend: (work) => timer.spend(3 * work) };
  const seconds = 8 * 3 * 1.5 * quickSeconds;
  const { warnings } = run(new Array(8).fill(boards).flat(), { seconds }, { timer: slow });
  expect(warnings).toEqual([]);
  expect(timer.now() / 1e6 / seconds).toBeLessThan(1.01);
});

it("answers every slow game, and says so if that overruns the time", { tags: ["long"] }, () => {
  const slow = parse(Array.from({ length: 30 }, (_, seed) => `8x7n7o#${seed}`).join("\n"));
  const { answers, warnings } = run(toGames(slow), { seconds: 0.01 });
  expect(answers.every(({ moves }, index) => solves(slow[index], moves))).toBe(true);
  expect(warnings).toEqual([expect.stringMatching(/first solution .* overran the time by \d/)]);
  expect(run(toGames(slow.slice(0, 3)), { seconds: 1 }).warnings).toEqual([]);
});

it("keeps the later of two equal solutions, as one search does, and the higher bound", () => {
  const news = [];
  const onNews = (_, { moves, lowerBound }) => news.push([moves.length, lowerBound]);
  const batch = new Batch(boards.slice(0, 1), {}, { chooseSolver, timer: workClock(), start: 0, onNews });
  for (const [moves, lowerBound] of [
    [[1, 1, 1, 1, 1, 1], 0],
    [[2, 2, 2, 2], 0],
    [[2, 2, 2, 2], 2],
    [[3, 3, 3, 3], 0],
    [[4, 4, 4, 4, 4, 4], 0],
  ])
    batch.add({ index: 0, result: { moves: Uint32Array.from(moves), lowerBound } });
  expect([batch.progress, news]).toEqual([
    { finished: 0, moves: 4, lowerBound: 2 },
    [
      [6, 0],
      [4, 0],
      [4, 2],
    ],
  ]);
  expect([...batch.conclude()[0].moves.packed]).toEqual([3, 3, 3, 3]);
});

describe("a thread among others", () => {
  /** The tasks of the last pass on one of two threads, which gets these turns. */
  function tasksAt(turns, games, options, context) {
    const tasks = [];
    const timer = workClock();
    const batch = new Batch(games, options, { chooseSolver, timer, start: 0 });
    const runner = new PassRunner({
      games,
      timer,
      threads: 2,
      chooseSolver: pretending(tasks, 0),
      shouldStop: () => false,
      report() {},
      memoryOf: (index) => `memory ${index}`,
      ...context,
    });
    complete(runner.run([...batch.passes(2)].at(-1), () => turns.shift()));
    return tasks.map((task) => ({ ...task, index: games.indexOf(task.game) }));
  }
  const games = toGames(parse("9x9n2#1\n8x8n2#1\n5x5n3#1"));

  it("counts the time of both, and gives each game its own memory", () => {
    const four = toGames(parse("20x20n2#1\n".repeat(4)));
    const tasks = tasksAt([0, 2, 4], four, { seconds: 1 });
    expect(tasks[0].time / 1e6).toBeCloseTo(0.5, 2);
    expect(tasks.map(({ index, memory }) => memory === `memory ${index}`)).not.toContain(false);
  });

  it.each([
    [{ seconds: 1 }, [2]],
    [{ optimal: true }, [0]],
    [{ effort: 5 }, []],
  ])("helps, once the queue is empty, with the last game that can use it: %j", (options, indexes) => {
    const tasks = tasksAt([3], games, options);
    expect(tasks.map(({ index, helper }) => [index, helper])).toEqual(indexes.map((index) => [index, 1]));
  });

  it("gives up only the games that are slow to start", () => {
    const reported = new Set();
    const context = {
      chooseSolver,
      shouldStop: () => true,
      hasGivenUp: () => true,
      report: ({ index }) => reported.add(index),
    };
    tasksAt([0, 1, 2, 3], games, { seconds: 0 }, context);
    expect(reported).toEqual(new Set([0, 1]));
  });
});
