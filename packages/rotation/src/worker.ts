// One thread of `solveAll`. It runs each pass that it is sent, beside the other threads.
import { parentPort, workerData } from "node:worker_threads";
import { complete, WallClock } from "@gridwright/io-core";
import { type Pass, PassRunner, type Report } from "./schedule/run-pass.js";
import type { Message } from "./schedule/threads/pool.js";
import { GIVE_UP, NEXT_TURN, SETTLED, type Shared, STOP } from "./schedule/threads/shared-memory.js";
import { chooseSolver } from "./solvers/choose.js";
import { better, isFinal } from "./solvers/solver.js";

/** The least time between two messages, in microseconds. */
const REPORT_INTERVAL = 30_000;

const { games, threads, control, memories }: Shared = workerData;
const timer = new WallClock();
/** The latest news of each game, until it is sent. */
const pending = new Map<number, Report>();
let lastSent = 0;

function send(isDone: boolean): void {
  if (!isDone && (pending.size === 0 || timer.now() < lastSent + REPORT_INTERVAL)) return;
  parentPort?.postMessage([[...pending.values()], isDone] satisfies Message);
  pending.clear();
  lastSent = timer.now();
}

/** A thread that helps with its own last game starts afresh, so later news is not always better. */
const merged = (earlier: Report | undefined, later: Report): Report =>
  earlier && "moves" in earlier.result && "moves" in later.result
    ? {
        ...later,
        result: better(earlier.result, later.result),
        isFinished: earlier.isFinished || later.isFinished,
      }
    : later;

const isSet = (flag: number): boolean => Atomics.load(control, flag) === 1;

const runner = new PassRunner({
  games,
  threads,
  chooseSolver,
  timer,
  shouldStop(index) {
    // A long search may have no news of its own, and must not hold back what came before.
    send(false);
    return isSet(STOP) || isSet(SETTLED + index);
  },
  hasGivenUp: () => isSet(GIVE_UP),
  memoryOf: (index) => memories[index],
  report(report) {
    if (isFinal(report.result)) Atomics.store(control, SETTLED + report.index, 1);
    pending.set(report.index, merged(pending.get(report.index), report));
    send(false);
  },
});

parentPort?.on("message", (pass: Pass) => {
  complete(runner.run(pass, () => Atomics.add(control, NEXT_TURN, 1)));
  send(true);
});
