import { describe, expect, it } from "vitest";
import { Shortlist } from "../../solvers/common/shortlist.js";
import { groupFor } from "../../testing/groups.js";
import { gameOf, turnedBy } from "../../testing/naive-twiddle.js";
import { MoveList } from "../moves.js";
import { compose, invert, undoWord } from "./permutation-group.js";

describe.each(["4x3n2o", "6x6n2", "5x5n3o", "7x6n4"])("%s", (type) => {
  const { group, invariants, toMoves, toWord, randomWord } = groupFor(type);
  const words = Array.from({ length: 200 }, (_, index) => randomWord(index % 40));

  it("moves tiles as the rules do", () => {
    for (const word of words) {
      const { tiles, facings } = [...new MoveList(toMoves(word))].reduce(turnedBy, gameOf(type));
      const points = tiles
        .map((_, tile) => tiles.indexOf(tile + 1))
        .map((cell) => 4 * cell + (facings?.[cell] ?? 0));
      expect([[...group.elementOf(word)], toWord(toMoves(word))]).toEqual([points, word]);
    }
  });

  it("composes and inverts as words do, and adds up their signatures", () => {
    for (const [index, one] of words.slice(1).entries()) {
      const other = words[index];
      const both = group.elementOf([...one, ...words[index]]);
      expect(compose(group.elementOf(one), group.elementOf(other))).toEqual(both);
      expect(invert(group.elementOf(one))).toEqual(group.elementOf(undoWord(one)));
      const start = invariants.signatureOf(group.elementOf(one));
      expect(other.reduce((sum, move) => invariants.after(sum, move), start)).toBe(
        invariants.signatureOf(both),
      );
    }
  });

  it("joins words to the same element, and cancels a word against its undoing", () => {
    for (const word of words) {
      expect(group.elementOf(group.join(word))).toEqual(group.elementOf(word));
      expect(group.join(word, undoWord(word))).toEqual([]);
    }
  });

  it("has symmetries that keep the number of tiles that a word changes", () => {
    const changed = (word) => group.elementOf(word).filter((point, cell) => point !== 4 * cell).length;
    for (const word of words)
      for (const symmetry of group.symmetries)
        expect(changed(word.map((move) => symmetry[move]))).toBe(changed(word));
  });
});

it("cancels turns of one block only across moves that do not overlap it", () => {
  const { group } = groupFor("6x2n2");
  const turn = 0;
  const back = 1;
  const near = 2;
  const far = 6;
  expect(group.join([turn, far, back])).toEqual([far]);
  expect(group.join([turn, far, turn, far, turn])).toEqual([back, far, far]);
  expect(group.join([turn, near, back])).toEqual([turn, near, back]);
});

it("shortlists the cheapest items, and of equals the earlier", () => {
  const { random } = groupFor("3x3n2");
  const costs = Array.from({ length: 500 }, () => random.between(0, 50));
  const shortlist = new Shortlist(20);
  for (const [index, cost] of costs.entries()) if (cost < shortlist.bar) shortlist.add(cost, index);
  expect(shortlist.sorted()).toEqual([...costs.keys()].sort((a, b) => costs[a] - costs[b]).slice(0, 20));
});
