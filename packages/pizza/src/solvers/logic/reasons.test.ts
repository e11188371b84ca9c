import { Random } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import { explain, framesOf, generate, hint, parse } from "../../index.js";
import { pinned, saysItsClaim, unfounded } from "../../testing/claims.js";
import { wildPuzzles } from "../../testing/naive.js";
import { hasBoard } from "../../testing/refute.js";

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
/** Its first hint has a try in which a clue soon has nowhere to go. */
const [NOWHERE] = parse(
  "3 6\nB a R**^H>RB*\n* b RCcvH\nC * HvR**>RAc^R**\nC a H<R*b\nB b R**>R**>RB*vH\nB * RAa>HvR**",
);
const PUZZLES = [
  NINTH_HINT,
  NOWHERE,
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
  for (const [index, step] of steps.entries()) {
    const { text, place, trial, tries } = step;
    if (!place)
      expect(
        steps.some(({ uses }) => uses.includes(index)),
        text,
      ).toBe(true);
    if (trial) expect(trial.map((part) => part.text).join(" ")).toBe(text);
    for (const part of trial ?? [step]) {
      expect(part.text).not.toMatch(/[<>^*;]|R[A-H][a-h]|undefined|\b(in|at) ?[.,]/);
      expect(part.text.split(" ").length).toBeLessThan(32);
      if (part.claim) expect(part.cells.length > 0 && saysItsClaim(size, part), part.text).toBe(true);
      if (!tries || trial)
        expect(part.clues, part.text).toEqual(
          Array.from(part.text.matchAll(/lue (\d+)/g), ([, clue]) => clue - 1),
        );
    }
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
    expect(trial.at(-2).text).toMatch(/^But /);
    const claims = trial
      .slice(0, -2)
      .map(({ claim, cells }) => claim.piece + claim.is + JSON.stringify(cells));
    expect(new Set(claims).size).toBe(claims.length);
  }
});

it("takes the one card that settles a piece over a longer way round", () => {
  const [puzzle] = parse("not Aa\nx . .\n\nnot Aa\n. x .\n\nnot Aa\nx\n.\n\n. . .\n. . .\n. . Aa");
  expect(hint(puzzle, empty(3)).steps).toMatchObject([{ clues: [3], cells: [{ row: 2, col: 2 }] }]);
});

it.each([
  ["medium", 450],
  ["hard", 1200],
])("explains a %s 4×4 in at most %i words, as a rule", { tags: ["long"] }, (difficulty, most) => {
  const words = generate({ size: 4, difficulty, count: 21, seed: 7 }).map(
    (puzzle) => explain(puzzle).steps.flatMap(({ text }) => text.split(" ")).length,
  );
  expect(words.sort((a, b) => a - b)[10]).toBeLessThanOrEqual(most);
});

it("shows the pieces of a try until it is taken back", () => {
  const board = empty(3);
  const { steps } = hint(NOWHERE, board);
  const frames = framesOf(3, steps, board);
  const tried = steps.findIndex(({ trial }) => trial);
  const own = frames
    .filter(({ step }) => step === tried)
    .map((frame) => frame.board.flatMap((shown) => shown?.as ?? []));
  expect(own.length).toBe(steps[tried].trial.length);
  expect([own[0], own.at(-2).includes("tried"), own.at(-1)]).toEqual([["at"], true, ["not"]]);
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
      const cells = random.permutation(9);
      const pieces = random.permutation(9);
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
