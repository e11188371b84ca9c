// Timed batches on a timer that moves only as work is reported, so that they repeat exactly.
import { describe, expect, it } from "vitest";
import { generate, summarize } from "../index.js";
import { distanceBound } from "../model/bounds.js";
import { solution, toBoard } from "../model/puzzle.js";
import { workClock } from "../solvers/clock.js";
import { leastTime } from "../solvers/grid/cost.js";
import { search } from "../solvers/grid/improve/anytime-search.js";
import { sorts } from "../testing/naive.js";
import { runBatch } from "./loop.js";
import { plainSolver } from "./plain-solver.js";
import { planBatch } from "./plan.js";

const puzzles = generate({ count: 150, seed: 1 });
const boards = puzzles.map((puzzle) => toBoard(puzzle));
const searched = boards.filter((board) => board.homes.length > 9);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const leastSeconds = sum(boards.map(leastTime)) / 1e6;

function run(seconds, { search: searchOne, threads }, printing = 0) {
  const timer = workClock();
  const batch = planBatch(boards, { seconds }, 0, printing);
  const answers = [];
  const jobFor = (index) => ({ board: boards[index] });
  for (const { index, outcome } of runBatch(batch, {
    jobFor,
    solver: plainSolver(searchOne, timer),
    threads,
  }))
    answers[index] = solution(outcome.moves, 0);
  return { answers, seconds: timer.now() / 1e6 };
}

/** The time that each board is given, in the order of the search, if each uses `share` of it. */
function timesOf(seconds, { share = 1, threads = 1, printing = 0 } = {}) {
  const times = new Map();
  const spending = ({ board, time }, clock) => {
    times.set(board, time);
    clock.spend((time * share) / threads);
    return { moves: new Uint32Array(0), lowerBound: 0 };
  };
  run(seconds, { search: spending, threads }, printing);
  return times;
}

describe("the schedule", () => {
  it("hands out the whole budget, and every board gets enough for a search", () => {
    const times = timesOf(2);
    expect(sum([...times.values()]) / 2e6).toBeCloseTo(0.9995, 3);
    expect(times.size).toBe(searched.length);
    for (const [board, time] of times) expect(time).toBeGreaterThanOrEqual(leastTime(board));
  });

  it("serves small boards first, and each group from its largest down", () => {
    const sizes = [...timesOf(2).keys()].map(leastTime);
    const peak = sizes.indexOf(Math.max(...sizes));
    const [small, large] = [sizes.slice(0, peak), sizes.slice(peak)];
    expect(peak).toBeGreaterThan(20);
    for (const group of [small, large]) expect(group).toEqual(group.toSorted((a, b) => b - a));
    expect(large.at(-1)).toBeGreaterThan(small[0]);
  });

  it("leaves the largest boards without a search when time is short", () => {
    const times = timesOf(0.85 * leastSeconds);
    const sizesOf = (isSearched) =>
      searched.filter((board) => times.get(board) >= leastTime(board) === isSearched).map(leastTime);
    expect(sizesOf(true).length).toBeGreaterThan(0.7 * searched.length);
    expect(Math.max(...sizesOf(true))).toBeLessThan(1.1 * Math.min(...sizesOf(false)));
  });

  it("gives a short solution far more time for each cell than a long one", () => {
    const times = timesOf(2);
    const byBound = searched.toSorted((a, b) => distanceBound(a) - distanceBound(b));
    const [shortest, longest] = [byBound[0], byBound.at(-1)].map(
      (board) => times.get(board) / board.homes.length,
    );
    expect(shortest).toBeGreaterThan(20 * longest);
  });

  it("passes on the time that boards leave, and counts every thread", () => {
    const last = (times) => [...times.values()].at(-1);
    expect(last(timesOf(2, { share: 0.5 }))).toBeGreaterThan(2 * last(timesOf(2)));
    expect(sum([...timesOf(2, { threads: 2 }).values()])).toBeGreaterThan(3.9e6);
  });

  it("keeps time back for the output, in proportion to it", () => {
    const handedOut = (printing) => sum([...timesOf(2, { printing }).values()]);
    const keptBack = (printing) => handedOut(0) - handedOut(printing);
    expect(keptBack(1)).toBeGreaterThan(1000);
    expect(keptBack(12)).toBeCloseTo(12 * keptBack(1), 0);
  });

  it("gives no time that it does not have", () => {
    expect(Math.max(...timesOf(0).values())).toBe(0);
    expect(sum([...timesOf(leastSeconds / 2).values()])).toBeLessThanOrEqual(1e6 * (leastSeconds / 2));
  });
});

function overBound(answers) {
  expect(answers.every((answer, index) => sorts(puzzles[index], answer.moves))).toBe(true);
  return summarize(
    puzzles,
    answers.map((answer) => answer.moves.length),
  ).movesOverBound;
}

it("solves a batch within its time, and its moves fall with no cliff as the time grows", () => {
  const ratios = [0.5, 0.6, 0.7, 0.85, 1, 1.2, 2, 5, 19].map((factor) => {
    const { answers, seconds } = run(factor * leastSeconds, { search });
    expect(seconds / (factor * leastSeconds)).toBeLessThan(1.02);
    return overBound(answers);
  });
  for (let step = 1; step < ratios.length; step++) {
    expect(ratios[step]).toBeLessThan(ratios[step - 1]);
    expect(ratios[step]).toBeGreaterThan(0.8 * ratios[step - 1]);
  }
  expect(overBound(run(0, { search }).answers)).toBeGreaterThan(4);
  expect(ratios.at(-2)).toBeLessThan(1.58);
  expect(ratios.at(-1)).toBeLessThan(1.5);
});

it("learns that a machine is three times slower than it plans for", () => {
  const timer = workClock();
  const slow = { now: timer.now, spend: (work) => timer.spend(3 * work) };
  const many = new Array(8).fill(boards).flat();
  const seconds = 8 * 3 * 1.5 * leastSeconds;
  const jobFor = (index) => ({ board: many[index] });
  const reports = [
    ...runBatch(planBatch(many, { seconds }, 0, 0), { solver: plainSolver(search, slow), jobFor }),
  ];
  expect(reports.filter(({ outcome }) => outcome.isTileByTile).length).toBe(0);
  expect(timer.now() / 1e6 / seconds).toBeLessThan(1.01);
});

it("shares a batch between threads that draw slots from one counter", () => {
  const batch = planBatch(boards, { effort: 0 }, 0, 0);
  let slots = 0;
  const shift = {
    solver: plainSolver(search),
    jobFor: (index) => ({ board: boards[index] }),
    threads: 2,
    takeSlot: () => slots++,
  };
  const [one, other] = [runBatch(batch, shift), runBatch(batch, shift)];
  const taken = boards.map((_, turn) => (turn % 2 ? one : other).next().value.index);
  expect(taken.sort((a, b) => a - b)).toEqual([...boards.keys()]);
  expect([one.next().done, other.next().done]).toEqual([true, true]);
});
