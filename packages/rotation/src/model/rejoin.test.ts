import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { applyMoves, generate, MoveList, solve } from "../index.js";
import { movesOf, solves } from "../testing/naive-twiddle.js";
import { rejoin } from "./rejoin.js";

it("leads back from wherever the player strays, claims no more than is true, and shortens with each step", () => {
  const random = new Random(1);
  for (const puzzle of generate({ size: 3, count: 100, shuffle: true })) {
    const plan = solve(puzzle);
    const strayed = Array.from({ length: random.between(0, 4) }, () => random.pick(movesOf(puzzle)));
    const made = plan.moves.slice(0, random.between(0, plan.moves.length)).concat(MoveList.from(strayed));
    const position = applyMoves(puzzle, made);
    const route = rejoin(plan, made);
    expect(solves(position, route.moves)).toBe(true);
    expect(route.lowerBound).toBeLessThanOrEqual(solve(position).moves.length);
    expect(rejoin(plan, made.concat(route.moves.slice(0, 1))).moves).toEqual(route.moves.slice(1));
  }
});
