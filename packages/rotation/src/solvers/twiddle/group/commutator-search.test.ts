import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { groupOf } from "../../../model/group/game-group.js";
import { toGame } from "../../../model/to-game.js";
import { gameOf } from "../../../testing/naive-twiddle.js";
import { workClock } from "../../clock.js";
import { CommutatorSearch } from "./commutator-search.js";

it.each(["10x10n4", "7x6n3"])(
  "knows from the start every three-cycle that is a commutator of two moves of %s",
  (type) => {
    const { group, invariants } = groupOf(toGame(gameOf(type)));
    const words = CommutatorSearch.warmedUp(group, invariants, new Random(1), workClock()).takeFresh();
    const known = new Set(
      words.filter(({ length }) => length === 4).map((word) => String(group.elementOf(word))),
    );
    const all = new Set();
    for (let one = 0; one < group.moves; one++) {
      for (let other = 0; other < group.moves; other++) {
        const element = group.elementOf([one, other, one ^ 1, other ^ 1]);
        if (element.filter((point, cell) => point !== 4 * cell).length === 3) all.add(String(element));
      }
    }
    expect(all.size).toBeGreaterThan(0);
    expect([...all].filter((element) => !known.has(element))).toHaveLength(0);
  },
);
