import { describe, expect, it } from "vitest";
import { clueStates, count, explain, formatExplanation, generate, hint, parse, rate } from "./index.js";
import { pinned } from "./testing/claims.js";
import { allBoards, layOut, SAMPLE, SAMPLE_ANSWER, wildPuzzles } from "./testing/naive.js";
import { hasBoard } from "./testing/refute.js";

const without = (puzzle, index) => ({ ...puzzle, clues: puzzle.clues.toSpliced(index, 1) });
const empty = (size) => Array.from({ length: size }, () => new Array(size).fill(null));

describe("explain", () => {
  it("names clues that conflict, of which none can be dropped", () => {
    const puzzles = [...wildPuzzles(2, 200, 4), ...generate({ size: 3, count: 8, kind: "impossible" })];
    for (const puzzle of puzzles.filter((each) => allBoards(each, 1).length === 0)) {
      const core = { ...puzzle, clues: explain(puzzle).conflict.map((index) => puzzle.clues[index]) };
      expect(allBoards(core, 1)).toEqual([]);
      for (const index of core.clues.keys()) expect(allBoards(without(core, index), 1)).toHaveLength(1);
    }
  });

  it("names as few as conflict", () => {
    const [pair] = parse(
      "3 7\nA a H>RAb>RAc\nA a HvRBavRCa\nB b RAbvH\nC * RBbvH\nB c RBa>R**>H\nC c RBbvN\nA b RAa>N",
    );
    expect(explain(pair).conflict).toEqual([0, 6]);
    for (const puzzle of generate({ size: 3, count: 25, kind: "impossible", seed: 2 })) {
      const subsets = puzzle.clues.reduce(
        (all, clue) => all.flatMap((clues) => [clues, [...clues, clue]]),
        [[]],
      );
      const fewest = subsets
        .sort((a, b) => a.length - b.length)
        .find((clues) => !hasBoard({ size: 3, clues }));
      expect(explain(puzzle).conflict).toHaveLength(fewest.length);
    }
  });

  it("quotes conflicting clues as typed, and no other", () => {
    const [puzzle] = parse("2 3\na,A  h>r**\n\nB b H\nA a R**>H");
    expect(formatExplanation(puzzle, explain(puzzle))).toBe(
      "IMPOSSIBLE. These 2 clues conflict, and none can be dropped:\n  line 2: a,A  h>r**\n  line 5: A a R**>H\n",
    );
  });

  it("places every piece once, and says where it tries a choice", () => {
    for (const puzzle of [
      ...generate({ size: 4, difficulty: "hard", count: 3 }),
      ...generate({ kind: "satisfiable" }),
    ]) {
      const { board, steps } = explain(puzzle);
      const built = empty(puzzle.size);
      const places = steps.flatMap((step) => step.place ?? []);
      for (const { row, col, piece } of places) built[row][col] = piece;
      expect([built, places.length]).toEqual([board, puzzle.size ** 2]);
      for (const { text, tries } of steps) expect(/\btry\b/i.test(text)).toBe(tries);
    }
  });
});

it("says that the clues leave a choice just where another board agrees with all that is placed", () => {
  const said = new Set();
  // The last row takes all three A pieces, which no simple step shows. That leaves only Ba for the first cell.
  const corner = "N>R**>R**vR**vR**";
  const [forced] = parse(`3 5\nB * N^R**^R**\nC * N^R**^R**\nC * ${corner}\nB b ${corner}\nB c ${corner}`);
  for (const puzzle of [forced, ...wildPuzzles(2, 60, 7), ...wildPuzzles(3, 60, 11)]) {
    const { steps = [] } = explain(puzzle);
    const placed = [];
    for (const { place, tries, text } of steps.filter((step) => step.place)) {
      const here = ({ row, col, piece }, marker) =>
        pinned(puzzle.size, piece, [row * puzzle.size + col], marker);
      if (tries) {
        const hasRival = hasBoard({ ...puzzle, clues: [...puzzle.clues, ...placed, here(place, "N")] });
        expect(/leave a choice/.test(text)).toBe(hasRival);
        said.add(hasRival);
      }
      placed.push(here(place, "H"));
    }
  }
  expect(said).toEqual(new Set([true, false]));
});

describe("hint", () => {
  it("follows the naive twin from any partly filled board", () => {
    for (const puzzle of wildPuzzles(2, 150, 5)) {
      const boards = allBoards(puzzle);
      for (const given of [
        empty(2),
        [
          [null, "Ab"],
          [null, null],
        ],
        [
          ["Bb", null],
          [null, "Aa"],
        ],
      ]) {
        const smallest = boards.find((board) =>
          board.flat().every((piece, cell) => [null, piece].includes(given.flat()[cell])),
        );
        const found = hint(puzzle, given);
        expect(found.status).toBe(smallest ? "step" : boards.length > 0 ? "mistake" : "impossible");
        if (smallest) expect(found.place.piece).toBe(smallest[found.place.row][found.place.col]);
      }
    }
  });

  it("leads to the solution, where every clue is met", () => {
    const [puzzle] = parse(SAMPLE);
    const board = empty(3);
    expect(new Set(clueStates(puzzle, board))).toEqual(new Set(["open"]));
    for (let next = hint(puzzle, board); next.status === "step"; next = hint(puzzle, board))
      board[next.place.row][next.place.col] = next.place.piece;
    expect(board).toEqual(allBoards(puzzle)[0]);
    expect(new Set(clueStates(puzzle, board))).toEqual(new Set(["met"]));
    expect(clueStates(puzzle, empty(3).with(2, [null, null, "Aa"]))[0]).toBe("broken");
  });
});

describe("unique puzzles", () => {
  it.each(["beginner", "easy", "medium", "hard"])(
    "that are %s have one solution, no spare clue, and take that reasoning",
    (difficulty) => {
      const boardsOf = (puzzle) =>
        puzzle.size === 3 ? allBoards(puzzle, 2).length : Number(count(puzzle, { limit: 2 }).count);
      for (const puzzle of [3, 5].flatMap((size) => generate({ size, difficulty, count: 2 }))) {
        expect(boardsOf(puzzle)).toBe(1);
        for (const index of puzzle.clues.keys()) expect(boardsOf(without(puzzle, index))).toBe(2);
        const explanation = explain(puzzle);
        expect(explanation).toMatchObject({ unique: true, difficulty });
        expect(explanation.steps.some((step) => step.tries)).toBe(/medium|hard/.test(difficulty));
        const isWhole = (clue) => layOut(puzzle.size, clue).shifts.length === 1;
        if (/beginner|easy/.test(difficulty))
          expect(2 * puzzle.clues.filter(isWhole).length > puzzle.clues.length).toBe(
            difficulty === "beginner",
          );
      }
    },
  );
});

it("rates a puzzle by how many boards the naive twin finds", () => {
  for (const puzzle of wildPuzzles(2, 200, 9)) {
    const [board, another] = allBoards(puzzle, 2);
    const rating = rate(puzzle);
    expect(rating).toMatchObject(
      board ? { status: "solved", board, unique: !another } : { status: "impossible" },
    );
    expect(rating.difficulty !== undefined).toBe(Boolean(board && !another));
  }
});

it("shows the grade, and the board as it fills", () => {
  const [puzzle] = parse(SAMPLE);
  const text = formatExplanation(puzzle, JSON.parse(JSON.stringify(explain(puzzle))));
  expect(text).toMatch(/^One solution. Grade: easy.\n.*\n.*\n\n1\. /);
  expect(text).toMatch(/2\. Clue 2 .*\n.*board.*clue 2.*\n {3}│ Aa {2}__ {2}__ │.*\n {3}│\[Ba\] __ {2}__ │/);
  expect(text.endsWith(`\n\n${SAMPLE_ANSWER}`)).toBe(true);
});

describe("a rising set", () => {
  const puzzles = generate({ difficulty: ["beginner", "hard"], sides: [3, 4], seed: 4 });

  it("goes evenly through the grades and the sizes", () => {
    expect(puzzles.map((puzzle) => puzzle.size + rate(puzzle).difficulty[0]).join(" ")).toBe(
      "3b 3b 3b 3e 3e 3e 4m 4m 4m 4h 4h 4h",
    );
    expect(
      generate({ difficulty: ["easy", "hard"], count: 2 }).map((puzzle) => rate(puzzle).difficulty),
    ).toEqual(["easy", "hard"]);
  });

  it("brings in crossed cards after its first third", () => {
    expect(puzzles.map(({ clues }) => +clues.some(({ pattern }) => pattern.includes("N"))).join("")).toBe(
      "000011111111",
    );
  });

  it.each([
    { difficulty: ["hard", "easy"] },
    { sides: [4, 3] },
    { sides: [3, 9] },
    { sides: [3, 4], size: 3 },
  ])("refuses %j", (options) =>
    expect(() => generate(options)).toThrow(expect.objectContaining({ name: "InputError" })),
  );
});
