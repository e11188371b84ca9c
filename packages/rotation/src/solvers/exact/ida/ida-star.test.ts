import { describe, expect, it } from "vitest";
import { generate, solve } from "../../../index.js";
import { afterMoves, sortedBoard } from "../../../model/board.js";
import { lowerBound } from "../../../model/bounds.js";
import { MoveList } from "../../../model/moves.js";
import { toGame } from "../../../model/to-game.js";
import { layers, sorts } from "../../../testing/naive.js";
import { workClock } from "../../clock.js";
import { jsMachine, wasmMachine } from "../machine/machine.js";
import { tiersOf, withTables } from "../patterns/tiers.js";
import { PerimeterSearch } from "../perimeter-search.js";
import { IdaStar } from "./ida-star.js";
import { PROOF_PARTS, ProofRecord } from "./proof-record.js";

const searchOf = (game, tier, options) =>
  new IdaStar(game, withTables(tiersOf(game)[tier], workClock()), options);

function find(search, length) {
  search.start(length);
  return search.next(Infinity, workClock());
}

/** All the solutions as text, and the work that they took. The search is paused after each `slice` of that. */
function allOf(search, length, slice = Infinity) {
  const clock = workClock();
  const solutions = [];
  search.start(length);
  for (let found = "unknown"; found !== "none"; ) {
    found = search.next(clock.now() + slice, clock);
    if (typeof found !== "string") solutions.push(String(found));
  }
  return { solutions, work: Math.round(clock.now()) };
}

describe.each([
  [2, 5, 10, 2],
  [5, 2, 8, 1],
  [3, 4, 6, 1],
  [4, 3, 5, 1],
  [4, 4, 4, 2],
  [7, 7, 3, 0],
  [19, 3, 3, 1],
  [6, 5, 3, 1],
  [3, 7, 4, 2],
])("on %i×%i up to distance %i, in tier %i", (rows, cols, maxDistance, tier) => {
  it("finds a solution at the true distance, and none below it", () => {
    for (const [distance, layer] of [
      ...layers(rows, cols, tier === 2 ? 10 : 60, maxDistance).entries(),
    ].slice(1)) {
      for (const puzzle of layer.sample) {
        const game = toGame(puzzle);
        const search = searchOf(game, tier);
        expect(lowerBound(game)).toBeLessThanOrEqual(distance);
        if (distance > 2) expect(find(search, distance - 2)).toBe("none");
        expect(sorts(puzzle, new MoveList(find(search, distance)))).toBe(true);
      }
    }
  });
});

describe.each([
  [{ size: 4, scramble: 9 }, [0, 1, 2]],
  [{ size: 4, scramble: 8, orientable: true }, [0, 1, 2]],
  [{ size: [5, 6], scramble: 6 }, [0, 1]],
  [{ size: [9, 6], scramble: 5 }, [0, 1]],
  [{ size: [16, 2], scramble: 8 }, [0, 1]],
  [{ size: [20, 3], scramble: 5, orientable: true }, [0, 1]],
])("on %j", (options, tiers) => {
  const cases = generate({ ...options, count: 5, seed: 4 }).map((puzzle) => {
    const game = toGame(puzzle);
    const twin = new PerimeterSearch(game, workClock());
    for (let length = 1; ; length++) {
      const solutions = [...twin.solutionsOf(length)].filter(Boolean).map(String);
      if (solutions.length > 0) return { game, length, solutions };
    }
  });

  it.each(tiers)("meets in tier %i the solutions that a search with no heuristic meets", (tier) => {
    for (const { game, length, solutions } of cases)
      expect(allOf(searchOf(game, tier), length).solutions).toEqual(solutions);
  });

  it("does the same work in JavaScript as in WebAssembly, and when it is paused", () => {
    for (const { game, length } of cases) {
      const inWasm = allOf(searchOf(game, 1, { makeMachine: wasmMachine }), length);
      expect(allOf(searchOf(game, 1, { makeMachine: jsMachine }), length, 1)).toEqual(inWasm);
    }
  });
});

it("takes a twentieth of the work on a 3×8 with strips of nine cells", { tags: ["long"] }, () => {
  const game = toGame(generate({ size: [3, 8], shuffle: true, count: 6, seed: 11 })[5]);
  const [smaller, larger] = [2, 3].map((tier) => allOf(searchOf(game, tier), 30));
  expect([smaller.solutions, larger.solutions]).toEqual([[], []]);
  expect(larger.work).toBeLessThan(smaller.work / 20);
});

it("keeps two searches in JavaScript apart", () => {
  const puzzles = generate({ size: 4, scramble: 12, count: 2, seed: 2 });
  const searches = puzzles.map((puzzle) => searchOf(toGame(puzzle), 0, { makeMachine: jsMachine }));
  for (const [index, search] of searches.entries())
    search.start(solve(puzzles[index], { optimal: true, effort: 1e4 }).moves.length);
  const found = ["unknown", "unknown"];
  const clock = workClock();
  for (let turn = 0; found.includes("unknown"); turn ^= 1)
    if (found[turn] === "unknown") found[turn] = searches[turn].next(clock.now() + 1, clock);
  expect(found.map((moves, index) => sorts(puzzles[index], new MoveList(moves)))).toEqual([true, true]);
});

describe("searches that share a record", () => {
  const [puzzle] = generate({ size: 4, shuffle: true, seed: 3 });
  const game = toGame(puzzle);
  const { length } = solve(puzzle, { optimal: true, effort: 1e4 }).moves;

  /** Two searches take turns of `slice` microseconds, until one has the result. */
  function takeTurns(moves, slice, record = new ProofRecord()) {
    const clock = workClock();
    const searches = [0, 1].map(() => searchOf(game, 0, { record }));
    for (const search of searches) search.start(moves);
    for (let turn = 0; ; turn++) {
      const found = searches[turn % 2].next(clock.now() + slice, clock);
      if (found !== "unknown") return { found, turns: turn + 1, work: clock.now() };
    }
  }

  it("do a proof between them in little more than the work of one", () => {
    const alone = takeTurns(length - 2, Infinity);
    const shared = takeTurns(length - 2, alone.work / 20);
    expect([alone.found, shared.found, shared.turns > 10]).toEqual(["none", "none", true]);
    expect(shared.work).toBeLessThan(1.2 * alone.work);
  });

  it("find a solution in a part that someone claimed and never finished", () => {
    const record = new ProofRecord();
    for (let part = 0; part < PROOF_PARTS; part++) record.claim(part, length);
    expect(sorts(puzzle, new MoveList(takeTurns(length, Infinity, record).found))).toBe(true);
  });

  it("do not take a shorter length's parts for done", () => {
    const record = new ProofRecord();
    expect(takeTurns(length - 2, Infinity, record).found).toBe("none");
    expect(takeTurns(length, 1000, record).found).toHaveLength(length);
  });

  it("do not take the part of a solution for done", () => {
    const record = new ProofRecord();
    const found = [0, 1].map(() => find(searchOf(toGame(light), 0, { record }), 4));
    expect(found[1]).toEqual(found[0]);
  });
});

const light = {
  rows: 2,
  cols: 3,
  tiles: [...afterMoves(sortedBoard(2, 3), [0, 2, 0, 2]).homes].map((home) => home + 1),
};

it("wakes a chain of blocks from the bottom of a large board to its top", () => {
  const chain = [1, 2, 3, 4, 5, 6, 7].map((row) => ({ row, col: row % 3, clockwise: row % 2 === 0 }));
  const board = afterMoves(sortedBoard(9, 9), MoveList.from(chain).packed);
  expect(find(searchOf(board, 0), 7)).toHaveLength(7);
});
