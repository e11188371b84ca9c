import { Random } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import { explain, generate, hint, parse } from "../../index.js";
import { cellsIn, denialsOf, pinned, unfounded } from "../../testing/claims.js";
import { wildPuzzles } from "../../testing/naive.js";
import { hasBoard } from "../../testing/refute.js";
import { cellsPhrase } from "./words.js";

const empty = (size) => Array.from({ length: size }, () => new Array(size).fill(null));
const [NINTH_HINT] = parse(`4 11
* b R**>R**>R**>RAbvH
B * R**<R**^R*c^R**<R**<H
B * N^N^R**^RDa>N
B c R**<R**^R**^R**^RAc<R**<H
D * RAa<R**vH<R**<R**
B d R**>R**vR**vR**vH>RBb
C d R**<R**vR**vHvR**<RAd
A d H>R*a>R**>R**
C d RDavR**vHvR**
* c R**vH>R*d
C b H>R**^R**>RCc`);
const PUZZLES = [
  NINTH_HINT,
  ...["easy", "medium", "hard"].flatMap((difficulty) => [
    ...generate({ size: 3, difficulty, count: 8, seed: 1 }),
    ...generate({ size: 4, difficulty, count: 2, seed: 1 }),
  ]),
  ...wildPuzzles(3, 40, 2).filter(hasBoard),
];

/** Takes hints until the board is full. */
function* hintsFor(puzzle) {
  const board = empty(puzzle.size);
  for (let next = hint(puzzle, board); next.status === "step"; next = hint(puzzle, board)) {
    yield { board, ...next };
    board[next.place.row][next.place.col] = next.place.piece;
  }
}

function expectPlainAndNeeded(size, steps) {
  for (const [index, { text, cells, place, trial }] of steps.entries()) {
    expect(text).not.toMatch(/[<>^*]|R[A-H][a-h]|\d+ cells|undefined/);
    if (!place)
      expect(
        steps.some(({ uses }) => uses.includes(index)),
        text,
      ).toBe(true);
    const marked = cells.map(({ row, col }) => row * size + col);
    for (const [, where] of text.matchAll(/(?:is at|is in|out of|So put .. at) (.*?)(?=\.|, and)/g))
      expect(marked, text).toEqual(expect.arrayContaining(cellsIn(size, where)));
    if (trial) expect(trial.map((part) => part.text).join(" ")).toBe(text);
  }
}

it("gives hints that follow from the board and the clues that they cite, with no step to spare", () => {
  for (const puzzle of PUZZLES) {
    for (const { board, steps } of hintsFor(puzzle)) {
      expect(unfounded(puzzle, board, steps)).toEqual([]);
      expectPlainAndNeeded(puzzle.size, steps);
    }
  }
});

it("holds every step of an explanation to the same", () => {
  for (const puzzle of PUZZLES) {
    const { steps } = explain(puzzle);
    expect(unfounded(puzzle, empty(puzzle.size), steps)).toEqual([]);
    expectPlainAndNeeded(puzzle.size, steps);
  }
});

it("spells a trial out, from its choice to a dead end", () => {
  const trials = PUZZLES.flatMap((puzzle) =>
    explain(puzzle).steps.flatMap(({ trial }) => (trial ? [trial] : [])),
  );
  expect(trials.length).toBeGreaterThan(20);
  for (const trial of trials) {
    expect(trial[0].text).toMatch(/^Try .. at row \d, column \d\.$/);
    expect(trial.at(-2).text).toMatch(/^(Then|But) /);
    for (const { text } of trial.slice(1, -2)) expect(denialsOf(4, text), text).not.toEqual([]);
  }
});

it("takes the one card that settles a piece over a longer way round", () => {
  const [puzzle] = parse("not Aa\nx . .\n\nnot Aa\n. x .\n\nnot Aa\nx\n.\n\n. . .\n. . .\n. . Aa");
  expect(hint(puzzle, empty(3)).steps).toMatchObject([{ clues: [3], cells: [{ row: 2, col: 2 }] }]);
});

it("names any set of cells so that it can be read back", () => {
  const random = new Random(3);
  for (let count = 0; count < 500; count++) {
    const size = random.between(2, 8);
    const cells = random.permutation(size * size).slice(0, random.between(1, size * size));
    const order = (a, b) => a - b;
    expect(cellsIn(size, cellsPhrase(size, cells, random.pick(["and", "or"]))).sort(order)).toEqual(
      cells.sort(order),
    );
  }
});

describe("a mistake", () => {
  it("names the clue that it breaks, and the piece to take off", () => {
    const [puzzle] = parse("size 2\nAa .\n. .\n\nAa Bb");
    expect(
      hint(puzzle, [
        ["Aa", "Ab"],
        [null, null],
      ]),
    ).toMatchObject({
      clues: [1],
      remove: [{ row: 0, col: 1, piece: "Ab" }],
      text: "With Aa at row 1, column 1 and Ab at row 1, column 2, clue 2 is broken. Take off Ab.",
    });
  });

  it("cites just the pieces and clues that cannot go together, and takes off only wrong pieces", () => {
    const random = new Random(4);
    let mistakes = 0;
    for (const puzzle of PUZZLES.filter((each) => each.size === 3 && explain(each).unique)) {
      const solution = explain(puzzle).board;
      const board = empty(3);
      const [cells, pieces] = [random.permutation(9), random.permutation(9)];
      for (const cell of cells.slice(0, 3))
        board[Math.floor(cell / 3)][cell % 3] = solution.flat()[pieces[cell]];
      const found = hint(puzzle, board);
      if (found.status !== "mistake") continue;
      mistakes++;
      const cited = [
        ...found.clues.map((index) => puzzle.clues[index]),
        ...found.pieces.map(({ row, col, piece }) => pinned(3, piece, [3 * row + col], "H")),
      ];
      expect(hasBoard({ size: 3, clues: cited })).toBe(false);
      for (const index of cited.keys())
        expect(hasBoard({ size: 3, clues: cited.toSpliced(index, 1) })).toBe(true);
      expect(found.remove).toEqual(
        found.pieces.filter(({ row, col, piece }) => solution[row][col] !== piece),
      );
    }
    expect(mistakes).toBeGreaterThan(15);
  });
});
