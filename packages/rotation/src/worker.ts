// One thread of `solveAll`. It takes boards from the shared schedule until none is left, then helps with the last.
import { parentPort, workerData } from "node:worker_threads";
import { runJob } from "./batch/plan.js";
import {
  boardAt,
  listAt,
  NEXT_JOB,
  PROVEN,
  type Report,
  type SharedWork,
  STOP,
  toReport,
} from "./batch/shared-work.js";
import { wallTime } from "./clock.js";
import type { Solution } from "./puzzle.js";

/** In microseconds: the least time between two messages, and the least that is worth a helper's while. */
const REPORT_INTERVAL = 30_000;
const HELPER_TIME = 50_000;

const { batch, threads, boards, known, control }: SharedWork = workerData;
const { order } = batch.schedule;
let pending: Report[] = [];
let lastSent = 0;

function send(): void {
  parentPort?.postMessage(pending);
  pending = [];
  lastSent = wallTime();
}

function work(position: number, helper: number): void {
  const index = order[position];
  const began = wallTime();
  const answer = runJob(batch, {
    board: boardAt(boards, index),
    position,
    threads,
    helper,
    known: known && new Uint32Array(listAt(known, index)),
    shouldStop: () => Atomics.load(control, STOP) === 1 || Atomics.load(control, PROVEN + index) === 1,
    onImprove(best: Solution) {
      // In a large batch a board is over in moments, and its final report is enough.
      if (order.length > threads && wallTime() - began < REPORT_INTERVAL) return;
      pending.push(toReport(index, best, false));
      send();
    },
  });
  if (answer.status === "impossible" || answer.shortest) Atomics.store(control, PROVEN + index, 1);
  pending.push(toReport(index, answer, helper === 0));
  if (wallTime() - lastSent > REPORT_INTERVAL) send();
}

let job = Atomics.add(control, NEXT_JOB, 1);
for (; job < order.length; job = Atomics.add(control, NEXT_JOB, 1)) work(job, 0);
send();

const unproven = [...order.keys()].filter(
  (position) => Atomics.load(control, PROVEN + order[position]) === 0,
);
const timeLeft = batch.deadline - wallTime();
if (
  unproven.length > 0 &&
  Number.isFinite(timeLeft) &&
  timeLeft > HELPER_TIME &&
  Atomics.load(control, STOP) === 0
) {
  const helper = job - order.length;
  work(unproven[unproven.length - 1 - (helper % unproven.length)], helper + 1);
  send();
}
