import { expect, vi } from "vitest";
import { solveAll } from "../node.js";

/** `solveAll`, which fails if the batch was so little work that it stayed on the calling thread. */
export async function solveOnThreads(puzzles, options) {
  const onWorker = vi.fn();
  process.on("worker", onWorker);
  const answers = await solveAll(puzzles, options).finally(() => process.off("worker", onWorker));
  expect(onWorker).toHaveBeenCalled();
  return answers;
}
