import { expect, it } from "vitest";
import {
  check,
  checkCases,
  checkText,
  clueStates,
  generate,
  parse,
  parseAnswers,
  renderSvg,
  renderText,
  solve,
} from "../index.js";
import { allBoards, SAMPLE, wildPuzzles } from "../testing/naive.js";

const INPUT = "3\n2 1\nB b H>R**\n1 1\nA a N\n4 0\n";
const OUTPUT = "Aa Ab\nBb Ba\nIMPOSSIBLE\nAa Ab Ac Ad\nBa Bb Bc Bd\nCa Cb Cc Cd\nDa Db Dc Dd\n";

it("accepts only the naive twin's answer", () => {
  const answers = [
    { status: "impossible" },
    ...allBoards({ size: 2, clues: [] }).map((board) => ({ status: "solved", board })),
  ];
  for (const puzzle of wildPuzzles(2, 100, 6)) {
    expect(answers.filter((answer) => check(puzzle, answer).ok).map((answer) => answer.board)).toEqual([
      allBoards(puzzle, 1)[0],
    ]);
  }
  for (const puzzle of generate({ size: 3 })) expect(check(puzzle, solve(puzzle)).ok).toBe(true);
  expect(checkText(INPUT, OUTPUT.replaceAll("\n", " \r\n\r\n")).ok).toBe(true);
});

it.each([
  ["Bb Ba", "Ba Bb", "answer", "case 1, line 1: the board breaks clue 1, on input line 3: B b H>R**"],
  ["Aa Ab\nBb", "Ab Aa\nBb", "answer", "a smaller one does too: Aa Ab / Bb Ba"],
  ["Dc Dd", "Dd Dc", "answer", "case 3, line 4: the board meets every clue, but a smaller"],
  ["Aa Ab\nBb Ba", "IMPOSSIBLE", "answer", "the answer is IMPOSSIBLE, but Aa Ab / Bb Ba"],
  ["IMPOSSIBLE", "Aa", "answer", "case 2, line 3: the board breaks"],
  ["IMPOSSIBLE", "UNKNOWN", "answer", "not an answer"],
  ["Bb Ba", "Bb Bb", "answer", "twice"],
  ["IMPOSSIBLE", "impossible", "format", "or IMPOSSIBLE"],
  ["Bb Ba", "Bb Bc", "format", "from Aa to Bb"],
  ["Bb Ba", "Bb", "format", "piece 2 of 2, found the end of the line"],
  ["Bb Ba", "IMPOSSIBLE", "format", 'to Bb, found "IMPOSSIBLE"'],
  ["Bb Ba", "Bb IMPOSSIBLE", "format", 'to Bb, found "IMPOSSIBLE"'],
  ["IMPOSSIBLE", "IMPOSSIBLE Aa", "format", "expected the line to end"],
  ["Bb Ba", "Bb Ba Aa", "format", "expected the line to end"],
  ["Da Db Dc Dd\n", "", "format", "row 4 of 4, found the end of the file"],
  ["Dd\n", "Dd\nAa", "format", "follows the last answer"],
])("rejects %j changed to %j", (right, wrong, fault, words) => {
  expect(checkText(INPUT, OUTPUT.replace(right, wrong))).toMatchObject({
    ok: false,
    fault,
    message: expect.stringContaining(words),
  });
});

it.each([
  ["a short row", "Bb Ba", "Bb", [false, true, true]],
  ["a missing row", "Bb Ba\n", "", [false, true, true]],
  ["a word for a board", "Aa Ab\nBb Ba", "None.", [false, true, true]],
  ["a misspelt IMPOSSIBLE", "IMPOSSIBLE", "impossible", [true, false, true]],
  ["a long row after a blank line", "Bb Ba", "\nBb Ba Aa", [false, true, true]],
  ["a row of words", "Ba Bb Bc Bd", "and then this", [true, true, false]],
])("blames only the case with %s", (_name, right, wrong, oks) => {
  expect(checkCases(parse(INPUT), OUTPUT.replace(right, wrong)).map(({ ok }) => ok)).toEqual(oks);
});

it("tells apart two boards with no word between them, when one cannot be read", () => {
  const puzzles = parse("2 0\n2 0");
  for (const first of ["Aa\nBa Bb", "Aa\n\nBa Bb", "Aa Ab\nBa"])
    expect(checkCases(puzzles, `${first}\nAa Ab\nBa Bb\n`).map(({ ok }) => ok)).toEqual([false, true]);
});

it("judges the contest's sizes by itself, and past them gives no verdict without the truth", () => {
  const no = { status: "impossible" };
  expect(check({ size: 3, clues: [] }, no, { seconds: 0 }).ok).toBe(false);
  expect(() => check({ size: 4, clues: [] }, no, { seconds: 0 })).toThrow("time ran out");
  expect(check(parse("4 1\nA a N")[0], no).ok).toBe(true);
});

it("rejects a board with an empty cell", () => {
  const board = [
    ["Aa", "Ab"],
    [null, "Bb"],
  ];
  expect(check({ size: 2, clues: [] }, { status: "solved", board })).toMatchObject({
    ok: false,
    reason: expect.stringMatching(/row 2, column 1.*empty/),
  });
});

it("sees that a clue is broken once its piece stands elsewhere", () => {
  const stateWith = (piece) =>
    clueStates(parse("2 1\nA a H>R**")[0], [
      [null, piece],
      [null, null],
    ]);
  expect(["Aa", "Ab"].map(stateWith)).toEqual([["broken"], ["open"]]);
});

it("reads every kind of answer back", () => {
  expect(parseAnswers(parse("1 0\n1 0\n1 0"), "Aa\nUNKNOWN\nIMPOSSIBLE")).toEqual([
    { status: "solved", board: [["Aa"]] },
    { status: "unknown" },
    { status: "impossible" },
  ]);
});

it("draws the board and its cards, or a sheet with no solution", () => {
  const [puzzle] = parse(SAMPLE);
  expect(renderText(puzzle, solve(puzzle))).toContain("│ Aa  Bc  Cb │  │[Aa] ··  ·· │");
  expect(renderText(puzzle)).toContain("│ __  __  __ │");
  expect(renderSvg(puzzle, solve(puzzle))).toContain("The only solution");
  expect(renderSvg(puzzle)).toContain("Pieces");
  expect(() => renderSvg(parse(`1 1\nA a H${">R**".repeat(30)}`)[0])).toThrow("too large to draw");
});

it.each([
  ["3\n2 0\n2 0\n2 0\n", "Aa Ab\nBa Bb\nAa Ab\nAa Ab\nBa Bb\n"],
  ["3\n1 0\n3 0\n2 0\n", "Aa\nAa Ab Ac\nBa Bb Bc\nAa Ab\nBa Bb\n"],
])("blames a missing line of %j on its own case alone", (input, output) => {
  const verdicts = checkCases(parse(input), output);
  expect(verdicts.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(verdicts[1].message).toMatch(/expected row \d of \d, found the next answer/);
  expect(checkText(input, output).message).toBe(verdicts[1].message);
});
