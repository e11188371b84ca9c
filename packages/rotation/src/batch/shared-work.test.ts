import { expect, it } from "vitest";
import { LEDGER_PARTS } from "../exact/ledger.js";
import { toGames } from "../game.js";
import { generate } from "../generate.js";
import { planBatch } from "./plan.js";
import { jobAt, shareWork } from "./shared-work.js";

it("shares the record of a board's proof between threads, and with no other board", () => {
  const boards = toGames(generate({ size: 4, count: 3 }));
  const work = shareWork(planBatch(boards, { optimal: true }, 0, 0), 2, boards);
  const parts = [...new Array(LEDGER_PARTS).keys()];
  for (const part of parts) jobAt(work, 1).ledger.clear(part, 9);
  const inAnotherThread = structuredClone(work);
  const cleared = [0, 1, 2].map((index) =>
    parts.filter((part) => jobAt(inAnotherThread, index).ledger.isClear(part, 9)),
  );
  expect(cleared.map(({ length }) => length)).toEqual([0, LEDGER_PARTS, 0]);
});
