// One thread of `solveAll`. It takes boards from the shared schedule until none is left, then helps with the last.
import { parentPort, workerData } from "node:worker_threads";
import { type Job, runBatch } from "./schedule/loop.js";
import { isProven, type Report } from "./schedule/results.js";
import { jobAt, NEXT_SLOT, PROVEN, type SharedWork, STOP } from "./schedule/threads/shared-memory.js";
import { solverFor } from "./schedule/variants.js";
import { wallTime } from "./solvers/clock.js";

/** In microseconds: the least time between two messages, and the least that is worth a helper's while. */
const REPORT_INTERVAL = 30_000;
const HELPER_TIME = 50_000;

const { batch, threads, games, control }: SharedWork = workerData;
const { order } = batch.schedule;
let pending: Report[] = [];
let lastSent = 0;

function send(): void {
  parentPort?.postMessage(pending);
  pending = [];
  lastSent = wallTime();
}

const isSettled = (index: number): boolean => Atomics.load(control, PROVEN + index) === 1;

function jobFor(index: number): Job {
  const began = wallTime();
  return {
    ...jobAt(workerData, index),
    shouldStop: () => Atomics.load(control, STOP) === 1 || isSettled(index),
    onImprove(outcome) {
      // In a large batch a board is over in moments, and its final report is enough.
      if (order.length > threads && wallTime() - began < REPORT_INTERVAL) return;
      pending.push({ index, outcome, finished: false });
      send();
    },
  };
}

function report(news: Report): void {
  if (isProven(news.outcome)) Atomics.store(control, PROVEN + news.index, 1);
  pending.push(news);
  if (wallTime() - lastSent > REPORT_INTERVAL) send();
}

let lastSlot = 0;
function takeSlot(): number {
  lastSlot = Atomics.add(control, NEXT_SLOT, 1);
  return lastSlot;
}

const solver = solverFor(!games);
for (const news of runBatch(batch, { solver, jobFor, threads, takeSlot })) report(news);
send();

// Each thread draws one slot past the end, which numbers the helpers.
const helper = lastSlot - order.length;
while (
  batch.effort === undefined &&
  // Only the proof of a plain board can be shared.
  !(games && batch.optimal) &&
  batch.deadline - wallTime() > HELPER_TIME &&
  Atomics.load(control, STOP) === 0
) {
  const unproven = [...order.keys()].filter((slot) => !isSettled(order[slot]));
  if (unproven.length === 0) break;
  const slot = unproven[unproven.length - 1 - (helper % unproven.length)];
  const index = order[slot];
  report({
    index,
    outcome: solver(batch, jobFor(index), { slot, threads, helper: helper + 1 }),
    finished: false,
  });
  send();
  if (!isSettled(index)) break;
}
