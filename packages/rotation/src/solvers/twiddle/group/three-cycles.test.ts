import { describe, expect, it } from "vitest";
import { imageOf, undoWord } from "../../../model/group/permutation-group.js";
import { cyclesFor, groupFor } from "../../../testing/groups.js";
import { workClock } from "../../clock.js";
import { Inserter } from "./insertion.js";

// Beside each type are the moves of its shortest three-cycle, and of twenty boards that insertion solves alone.
describe.each([
  ["5x5n3", 8, 1185],
  ["4x4n3o", 16, 1985],
  ["6x6n4", 14, 4690],
])("%s", (type, cycleLength, mostMoves) => {
  const parts = groupFor(type);
  const { group, invariants, solved } = parts;
  const changed = (word) =>
    [...group.elementOf(word).entries()].filter(([cell, point]) => point !== 4 * cell);
  const inserterFor = (points, cycles) =>
    new Inserter(group, invariants, cycles, { ...solved, points }, cycleLength);

  it("discovers short words that change just three tiles", () => {
    const { words, shortest } = cyclesFor(parts, 0);
    expect(shortest).toBeLessThanOrEqual(cycleLength);
    expect(new Set(words.map((word) => changed(word).length))).toEqual(new Set([3]));
  });

  it.each([0, 20_000])("has a word for any triple, after %i µs of spreading", (time) => {
    const { random } = groupFor(type);
    const { cycles } = cyclesFor(parts, time);
    for (let round = 0; round < 60; round++) {
      const orbit = group.orbits[group.orbitOf[4 * random.between(0, group.cells - 1)]];
      const triple = [0, 1, 2].map(() => random.pick(orbit));
      if (new Set(triple.map((point) => point >> 2)).size < 3) continue;
      const word = cycles.wordFor(triple);
      expect(triple.map((point) => imageOf(group.elementOf(word), point))).toEqual([
        ...triple.slice(1),
        triple[0],
      ]);
      expect(changed(word)).toHaveLength(3);
    }
  });

  it("solves shuffled boards by insertion alone, in few moves", () => {
    const { cycles } = cyclesFor(parts, 100_000);
    const { randomWord } = groupFor(type);
    let moves = 0;
    for (let round = 0; round < 20; round++) {
      const points = group.after(solved.points, randomWord(100 + round));
      const { signature, free } = invariants.label({ ...solved, points });
      const word = inserterFor(points, cycles).finish(
        [invariants.wordToClear(signature, free)],
        0,
        workClock(),
      );
      expect(group.after(points, word)).toEqual(solved.points);
      moves += word.length;
    }
    expect(moves).toBeLessThanOrEqual(mostMoves);
  });

  it("puts a three-cycle where its moves cancel", () => {
    const { cycles, words } = cyclesFor(parts, 0);
    const setUp = group.join(groupFor(type).randomWord(6));
    // The skeleton is one three-cycle too many, and the best place for its undoing wipes it out.
    const skeleton = group.join(setUp, words[0]);
    const points = group.after(solved.points, undoWord(setUp));
    const word = inserterFor(points, cycles).finish([skeleton], 0, workClock());
    expect(word.length).toBeLessThanOrEqual(setUp.length);
  });
});
