import { complete, Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { count, explain, parse, solve } from "../../index.js";
import { compile } from "../../model/compile.js";
import { meetsAll } from "../../testing/naive.js";
import { encodingOf } from "./encoding.js";
import { countingEncoding, switchedEncoding } from "./neighbours.js";
import { smallestBoard } from "./smallest.js";

/** Ends a search after a fixed amount of work. */
const within = (polls) => ({ seconds: Infinity, shouldStop: () => polls-- < 0 });

function side(size, pieces, pattern) {
  const owners = [...[..."abcdefgh".slice(0, size)].map((topping) => `B ${topping}`), "C a"].slice(0, pieces);
  return parse(`${size} ${pieces}\n${owners.map((owner) => `${owner} ${pattern}`).join("\n")}`)[0];
}

it.each([
  [5, "H>RA*"],
  [8, "H>RA*"],
  [8, "RA*vR**<H"],
  [7, "H^R*g"],
])("sees that on side %i one piece too many has the neighbour in %s", (size, pattern) => {
  const puzzle = side(size, size + 1, pattern);
  expect(solve(puzzle, within(20))).toEqual({ status: "impossible" });
  expect(count(puzzle, within(200))).toEqual({ status: "counted", count: 0n });
  expect(explain(puzzle, within(300)).conflict?.length).toBeGreaterThanOrEqual(size);
});

it("finds the smallest board when there are just enough neighbours", () => {
  const puzzle = side(8, 8, "H>RA*");
  const { board } = solve(puzzle, within(2000));
  expect(board[0].join(" ")).toBe("Ba Aa Bb Ab Bc Ac Bd Ad");
  expect(meetsAll(puzzle, board)).toBe(true);
});

it("agrees with the plain model on crowded clues, with any of them switched off", { tags: ["long"] }, () => {
  const random = new Random(1);
  const outcomes = new Set();
  for (let round = 0; round < 150; round++) {
    const size = random.pick([3, 3, 4]);
    const step = random.pick([">", "v", "<R**^"]);
    const letters = (all) => random.pick(all.slice(0, size));
    const clues = Array.from({ length: random.between(3, 5) }, () => ({
      sauce: letters("BCAD"),
      topping: letters("abcd"),
      pattern: `H${step}R${random.pick(["A*", "A*", "A*", "A*", "*a", "Ab"])}`,
    }));
    const patterns = compile({ size, clues });
    const smallest = (encoding) => complete(smallestBoard(encoding));
    const expected = smallest(encodingOf(size, patterns));
    expect(smallest(countingEncoding(size, patterns))).toEqual(expected);
    outcomes.add(expected === undefined);
    const { encoding, switches } = switchedEncoding(size, patterns);
    const off = random.between(0, clues.length - 1);
    for (const [index, isOn] of switches.entries()) if (index !== off) encoding.solver.addClause([isOn]);
    expect(smallest(encoding)).toEqual(smallest(encodingOf(size, patterns.toSpliced(off, 1))));
  }
  expect(outcomes.size).toBe(2);
});
