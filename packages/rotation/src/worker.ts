// One thread of `solveAll`. It takes boards from the shared schedule until none is left, then helps with the last.
import { parentPort, workerData } from "node:worker_threads";
import { type Job, runBatch, runSlot, type Shift } from "./batch/loop.js";
import { isProven, type Report } from "./batch/results.js";
import { boardAt, ledgerAt, listAt, NEXT_SLOT, PROVEN, type SharedWork, STOP } from "./batch/shared-work.js";
import { wallTime } from "./clock.js";
import { search } from "./improve/anytime.js";
import { runGameSlot, runGames } from "./variants/batch.js";

/** In microseconds: the least time between two messages, and the least that is worth a helper's while. */
const REPORT_INTERVAL = 30_000;
const HELPER_TIME = 50_000;

const { batch, threads, boards, games, known, control }: SharedWork = workerData;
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
    board: games?.[index] ?? boardAt(boards, index),
    known: known && new Uint32Array(listAt(known, index)),
    ledger: ledgerAt(workerData, index),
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

const shift: Shift = { search, jobFor, threads, takeSlot };
const [runAll, runOne] = games ? [runGames, runGameSlot] : [runBatch, runSlot];
for (const news of runAll(batch, shift)) report(news);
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
  report({ index: order[slot], outcome: runOne(batch, shift, slot, helper + 1), finished: false });
  send();
  if (!isSettled(order[slot])) break;
}
