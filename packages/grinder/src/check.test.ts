import { expect, it } from "vitest";
import { check, checkCases, checkText, parse, parseAnswers, renderSvg, renderText, solve } from "./index.js";
import { allFloors, drains, puzzleOf } from "./testing/naive.js";

const INPUT = "3\n4 3 5 3 1 2\n1 2 0 1 0 0\n2 2 0 2 0 1\n";
const OUTPUT = "RR*\nURU\nUDU\nULL\n\nR*\n\nimpossible\n";

it("accepts the published sample", () => {
  expect(checkText(INPUT, OUTPUT).ok).toBe(true);
});

it("agrees with a naive walk on every 2×3 and 3×2 floor", () => {
  for (const lines of [...allFloors(2, 3), ...allFloors(3, 2)]) {
    expect(check(puzzleOf(lines), { status: "solved", floor: lines.join("\n") }).ok).toBe(drains(lines));
  }
});

it.each([
  ["ULL", "ULD", "answer", "case 1, line 4: D at row 4, column 3 falls off"],
  ["ULL", "RLL", "answer", "case 1, line 4: R at row 4, column 1 is on a loop"],
  ["UDU", "UUU", "answer", "wrong belt count: 6 U where 5 are given, 0 D where 1"],
  ["UDU", "U*U", "answer", "second grinder"],
  ["RR*", "R*L", "answer", "where the grinder belongs"],
  ["\nR*", "\nimpossible", "answer", 'case 2, line 6: the answer is "impossible", but a floor exists'],
  ["impossible", "R*\nRL", "answer", 'The answer is "impossible"'],
  ["impossible", "IMPOSSIBLE", "format", "small letters"],
  ["URU", "UR", "format", "expected 3 cells"],
  ["URU", "UrU", "format", "only U, R, D, L and *"],
  ["\nimpossible\n", "", "format", "case 3, line 7: expected an answer"],
  ["impossible\n", "impossible\nmore", "format", "follows the last answer"],
])("rejects %j changed to %j", (right, wrong, fault, words) => {
  expect(checkText(INPUT, OUTPUT.replace(right, wrong), { lenient: true })).toMatchObject({
    ok: false,
    fault,
    message: expect.stringContaining(words),
  });
});

it.each([
  `${OUTPUT}\n`,
  OUTPUT.trimEnd(),
  OUTPUT.replaceAll("\n\n", "\n"),
  OUTPUT.replaceAll("\n", "\r\n"),
  OUTPUT.replace("URU", "URU "),
  `\n${OUTPUT}`,
])("accepts the white space of %j only when lenient", (output) => {
  expect(checkText(INPUT, output)).toMatchObject({
    ok: false,
    fault: "format",
    message: expect.stringMatching(/Only the white space is wrong$/),
  });
  expect(checkText(INPUT, output, { lenient: true }).ok).toBe(true);
});

it.each([
  ["RR*\nURU\nUDU", "format", /4 rows.* 3/],
  ["RR*\nURU\nUDU\nULL\n", "format", /3 cells in row 5.* 0/],
  ["RR*\nURUU\nUDU\nULL", "format", /3 cells in row 2.* 4/],
  ["RR*\nURU\nUx?\nULL", "format", /row 3.*"x\?"/],
  ["*R*\nURU\nUDU\nULL", "answer", /row 1, column 1 .*second/],
  ["UR*\nURU\nUDU\nULL", "answer", /U at row 1, column 1 falls/],
  ["RL*\nURU\nUDU\nULL", "answer", /R at row 1, column 1 .*loop/],
  ["RR*\nURU\nURU\nULL", "answer", /4 R where 3.*0 D where 1[^.]*$/],
])("rejects the floor %j, and says where", (floor, fault, words) => {
  expect(check(parse(INPUT)[0], { status: "solved", floor })).toMatchObject({
    ok: false,
    fault,
    reason: expect.stringMatching(words),
  });
});

it.each([
  ["3 4 1 3 7 0", /^[^;]* 2 U .* 1$/],
  ["3 4 2 0 9 0", /^[^;]* 3 R .* 0$/],
  ["3 4 1 2 8 0", / 2 U .* 1; .* 3 R .* 2$/],
])("says what %s lacks", (text, words) => {
  expect(check(parse(text)[0], { status: "impossible" })).toEqual({
    ok: true,
    message: expect.stringMatching(words),
  });
});

it.each([
  [OUTPUT.replace("RR*", "RR* "), 1, 1],
  [OUTPUT.replace("\nR*", "\n R*"), 2, 6],
  [OUTPUT.trimEnd(), 3, 8],
  [`${OUTPUT}\n\n`, 3, 9],
  [OUTPUT.replace("URU", "impossible"), 1, 2],
  [OUTPUT.replace("\nUDU\nULL", " UDU ULL").replace("ULL", "ULD"), 1, 2],
])("names the case and the line of the fault in %j", (output, caseNumber, line) => {
  expect(checkText(INPUT, output)).toMatchObject({ ok: false, caseNumber, line });
});

it("rejects every cut-off output", () => {
  for (let length = 0; length < OUTPUT.length; length++)
    expect(checkText(INPUT, OUTPUT.slice(0, length)).ok).toBe(false);
});

it("draws a floor, and marks a wrong one's faults", () => {
  const [puzzle] = parse(INPUT);
  const [wrong] = parseAnswers([puzzle], "RR*\nLRU\nUDU\nRLL\n");
  expect(renderText(puzzle, wrong).split("\n").slice(2, 5)).toEqual(["[←] →  ↑", " ↑· ↓· ↑", "(→)(←) ←·"]);
  expect(renderSvg(puzzle, wrong)).toContain("falls off");
  expect(renderSvg(puzzle, solve(puzzle))).toContain("every cell drains");
  expect(() => renderText(parse("1 500 0 499 0 0")[0])).toThrow("too large to draw");
});

it.each([
  ["R*\n\nR* \n\nR*\n", [true, false, true]],
  ["\nR*\n\nR*\n\nR*\n", [false, true, true]],
  ["R*\nR*\n\nR*\n\n", [false, true, false]],
  ["R*\nR*\n\nR*\n\nR*\n", [false, true, true]],
  ["R*\n\nR*\n\n", [true, true, false]],
])("lays each fault of %j to its own case", (output, oks) => {
  const puzzles = Array(3).fill({ rows: 1, cols: 2, up: 0, right: 1, down: 0, left: 0 });
  expect(checkCases(puzzles, output).map(({ ok }) => ok)).toEqual(oks);
});

it.each(["\n", "\r\n", "\r", " ", "\n\n"])("reads a tall floor whose rows are parted by %j", (gap) => {
  const puzzle = { rows: 9000, cols: 1, up: 8999, right: 0, down: 0, left: 0 };
  const floor = `*${"\nU".repeat(8999)}`;
  const output = `${floor.slice(0, 100)}${floor.slice(100).replaceAll("\n", gap)}\n`;
  expect(parseAnswers([puzzle], output)).toEqual([{ status: "solved", floor }]);
});

it.each([
  ["* \nU\n\nimpossible\n\nR*\n", 1, 1],
  ["*\nU\nimpossible\n\nR*\n", 1, 3],
  ["*\nU\n\nimpossible \n\nR*\n", 2, 4],
  ["*\nU\n\nimpossible\nR*\n", 2, 5],
  ["*\nU\n\nimpossible\n\n R*\n", 3, 6],
  ["*\nU\n\nimpossible\n\nR*\n\n", 3, 7],
])("blames the white space of %j on case %i, line %i", (output, caseNumber, line) => {
  const input = "2 1 1 0 0 0\n3 1 0 0 2 0\n1 2 0 1 0 0";
  expect(checkText(input, output)).toMatchObject({ fault: "format", caseNumber, line });
});

it("says just that, if only the last newline is missing", () => {
  expect(checkText("1 2 0 1 0 0", "R*").reason).toBe(
    "the last line has no newline at its end. Only the white space is wrong",
  );
});

it.each([
  ["R*\nR*\n", "case 1, line 2: expected an empty line, found the next answer"],
  ["R*\n\n\nR*\n", "case 1, line 3: expected the next answer, found an empty line"],
  ["R*\n\nR*\n\n", "case 2, line 4: expected the end of the file, found an empty line"],
])("speaks of the end of the file in %j only where it is", (output, message) => {
  expect(checkText("2\n1 2 0 1 0 0\n1 2 0 1 0 0\n", output).message).toContain(message);
});
