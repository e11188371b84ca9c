import { expect, it } from "vitest";
import { generate } from "../../contest/generate.js";
import { toGames } from "../../model/to-game.js";
import { PROOF_PARTS } from "../../solvers/exact/proof-record.js";
import { planBatch } from "../plan.js";
import { jobAt, shareWork } from "./shared-memory.js";

it("shares the record of a board's proof between threads, and with no other board", () => {
  const boards = toGames(generate({ size: 4, count: 3 }));
  const work = shareWork(planBatch(boards, { optimal: true }, 0, 0), 2, boards);
  const parts = [...new Array(PROOF_PARTS).keys()];
  for (const part of parts) jobAt(work, 1).record.clear(part, 9);
  const inAnotherThread = structuredClone(work);
  const cleared = [0, 1, 2].map((index) =>
    parts.filter((part) => jobAt(inAnotherThread, index).record.isClear(part, 9)),
  );
  expect(cleared.map(({ length }) => length)).toEqual([0, PROOF_PARTS, 0]);
});
