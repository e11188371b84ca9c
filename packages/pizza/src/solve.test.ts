import { describe, expect, it } from "vitest";
import { count, countAll, generate, InputError, parse, rate, solve, solveAll, solveText } from "./index.js";
import { allBoards, countBoards, meetsAll, SAMPLE, SAMPLE_ANSWER, wildPuzzles } from "./testing/naive.js";
import { hasBoard } from "./testing/refute.js";

const smallCases = [
  ...wildPuzzles(1, 30, 1),
  ...wildPuzzles(2, 400, 2),
  ...wildPuzzles(3, 30, 3),
  ...generate({ count: 30 }),
];

describe("solve", () => {
  it("gives the published answer", () => {
    expect(solveText(SAMPLE)).toBe(SAMPLE_ANSWER);
  });

  it("agrees with the naive twin, as do count, the learning solver behind rate, and the judge of large puzzles", () => {
    for (const puzzle of smallCases) {
      const boards = countBoards(puzzle);
      const [board] = boards > 0 ? allBoards(puzzle, 1) : [];
      const expected = board ? { status: "solved", board } : { status: "impossible" };
      expect(hasBoard(puzzle)).toBe(board !== undefined);
      expect(solve(puzzle)).toEqual(expected);
      expect(rate(puzzle)).toMatchObject(expected);
      expect(count(puzzle)).toEqual({ status: "counted", count: BigInt(boards) });
    }
  });

  it.each([4, 5, 6, 7, 8])("solves generated puzzles of size %i", (size) => {
    for (const puzzle of generate({ size, count: 4, kind: "satisfiable", seed: size }))
      expect(meetsAll(puzzle, solve(puzzle).board)).toBe(true);
  });

  it.each([4, 5, 6, 7, 8])("says impossible at size %i only where its own judge finds no board", (size) => {
    const puzzles = [...generate({ size, count: 3, kind: "impossible" }), ...wildPuzzles(size, 10, size)];
    const impossible = puzzles.filter((puzzle) => {
      const answer = solve(puzzle);
      if (answer.status === "solved") expect(meetsAll(puzzle, answer.board)).toBe(true);
      return answer.status !== "solved";
    });
    expect(impossible.slice(0, 3)).toEqual(puzzles.slice(0, 3));
    // If some of the clues leave no board, so do all, and the judge is spared a long search.
    for (const puzzle of impossible)
      expect(hasBoard({ size, clues: rate(puzzle).conflict.map((index) => puzzle.clues[index]) })).toBe(
        false,
      );
  });

  it("finds the smallest of many large boards", () => {
    const { board } = solve(parse("8 1\nH h H>RAa")[0]);
    expect(board[0].join(" ")).toBe("Ab Ac Ad Ae Af Ag Ah Ba");
    expect(board[7].slice(6)).toEqual(["Hh", "Aa"]);
  });

  it("sees that sixteen pieces do not fit fifteen cells", () => {
    const wide = "N>N>N>N>N>N>N>N";
    const clues = [..."AB"].flatMap((sauce) =>
      [`${wide}vR**vR**`, `N${">R**".repeat(7)}`.replace(/$/, "^R**".repeat(7))].map((pattern) => ({
        sauce,
        topping: "*",
        pattern,
      })),
    );
    expect(solve({ size: 8, clues }).status).toBe("impossible");
  });

  it("says unknown when it is stopped, and answers the easy cases of a batch", async () => {
    const [large] = generate({ size: 6, count: 1, kind: "satisfiable" });
    let polls = 0;
    expect(solve(large, { shouldStop: () => ++polls > 1 })).toEqual({ status: "unknown" });
    expect(await solveAll([large], { signal: AbortSignal.abort() })).toEqual([{ status: "unknown" }]);
    const results = await countAll(parse("2 0\n8 2\nA * N>RB*\n* a NvR*b"), {
      shouldStop: () => ++polls > 30,
    });
    expect(results.map(({ status }) => status)).toEqual(["counted", "unknown"]);
  });

  it("validates plain objects", () => {
    const clue = { sauce: "A", topping: "a", pattern: "H" };
    for (const puzzle of [
      { size: 9, clues: [] },
      { size: 2 },
      { size: 2, clues: [{ ...clue, sauce: "C" }] },
      { size: 2, clues: [{ ...clue, pattern: 1 }] },
    ]) {
      expect(() => solve(puzzle)).toThrow(InputError);
    }
  });
});

describe("count", () => {
  const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);

  it("gives the known counts", () => {
    const five =
      "3 5\nA a H>R**>R**vR**vR**\nA c NvR**vN>R**>N^R**\nB a R**vHvR**>R**>R**\nB b R**^R**^H\nC a R**>R**>NvN";
    expect(count(parse(five)[0]).count).toBe(552n);
    expect(count({ size: 3, clues: [] }).count).toBe(362880n);
    expect(count(parse("8 1\nA a H>RBb")[0]).count).toBe(56n * factorial(62));
  });

  it("stops at a limit", () => {
    expect(count(parse("8 2\nA * N>RB*\n* a NvR*b")[0], { limit: 1000 })).toEqual({
      status: "limit",
      count: 1000n,
    });
    expect(count(parse(SAMPLE)[0], { limit: 2 })).toEqual({ status: "counted", count: 1n });
  });
});
