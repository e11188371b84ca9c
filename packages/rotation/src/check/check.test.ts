import { expect, it } from "vitest";
import {
  applyMoves,
  check,
  checkCases,
  checkText,
  format,
  formatJson,
  parse,
  parseAnswers,
  parseSolutions,
  solve,
} from "../index.js";
import { SAMPLE, SAMPLE_ANSWER } from "../testing/naive.js";

const textOf = (chunks) => Buffer.concat([...chunks]).toString();

it("accepts the sample whatever its white space, and scores it", () => {
  expect(checkText(SAMPLE, SAMPLE_ANSWER.replaceAll(/\s+/g, " "), { scrambles: [4, 9] })).toMatchObject({
    ok: true,
    message: expect.stringContaining(
      "3 moves, bound 3, moves/bound 1.000 (the geometric mean, with 1 added to both), contest score 5.000",
    ),
  });
});

it.each([
  [
    "1 1 1",
    "0 1 1",
    "answer",
    "case 2, line 4: after 2 moves, 4 tiles are out of place: 6 at row 1, column 1",
  ],
  ["1 1 1", "1 2 1", "answer", "case 2, line 5: move 1 is off the board"],
  ["1 1 1", "1 0 1", "answer", "off the board"],
  ["1 1 1", "1 -1 1", "answer", "off the board"],
  ["1 1 1", "1 1 0", "answer", "row 1, column 0"],
  ["1 1 1", "1 1 -1", "answer", "row 1, column -1"],
  ["1 1 1", "1 1 3", "answer", "row 1, column 3"],
  ["1\n0 1 2", "-2", "format", "number of moves"],
  ["1\n0 1 2", "-1", "answer", "it can be solved"],
  ["1\n0 1 2", "10001", "answer", "more than the limit of 10,000"],
  ["1 1 1", "2 1 1", "format", "direction (0 to 1)"],
  ["1 1 1", "1 1 x", "format", "whole number"],
  ["1 1 1", "1,1,1", "format", "whole number"],
  ["\n2\n", "\n3\n", "format", "the end of the file"],
  ["\n2\n1 1 1\n0 1 2\n", "\n2\n1 1 1\n0 1 2\n7", "format", "follows the last answer"],
])("rejects %j changed to %j", (right, wrong, fault, words) => {
  const verdict = checkText(SAMPLE, SAMPLE_ANSWER.replace(right, wrong));
  expect(verdict).toMatchObject({ ok: false, fault, message: expect.stringContaining(words) });
});

it("holds to the limit that it is given, and takes no memory for a wild count", () => {
  expect(checkText(SAMPLE, SAMPLE_ANSWER, { maxMoves: 1 }).ok).toBe(false);
  expect(checkText(SAMPLE, "999999999999", { maxMoves: 1e15 })).toMatchObject({ ok: false, fault: "format" });
});

it("accepts -1 only for an unreachable board", () => {
  const input = "2 2\n2 1\n3 4";
  expect(checkText(input, textOf(format([solve(parse(input)[0])]))).ok).toBe(true);
  expect(checkText(input, "0").ok).toBe(false);
  expect(check(parse(SAMPLE)[0], { status: "impossible" }).ok).toBe(false);
  expect(check(parse(SAMPLE)[0], { status: "solved", moves: [{ row: 0, col: 5, clockwise: true }] }).ok).toBe(
    false,
  );
});

it("judges plain moves against the limit, and names the first that is off the board", () => {
  const [, puzzle] = parse(SAMPLE);
  const moves = [
    { row: 0, col: 0, clockwise: true },
    { row: 0, col: 1, clockwise: false },
  ];
  const verdictOn = (given, maxMoves) => check(puzzle, { status: "solved", moves: given }, { maxMoves });
  expect(verdictOn(moves, 2)).toEqual({ ok: true, message: "2 moves" });
  expect(verdictOn(moves, 1)).toMatchObject({ ok: false, fault: "answer" });
  expect(checkText(SAMPLE, SAMPLE_ANSWER, { maxMoves: 2 }).ok).toBe(true);
  expect(verdictOn([moves[0], { row: 1, col: 0 }]).reason).toMatch(/move 2 .*row 2, column 1/);
  expect(verdictOn([{ row: 0, col: 2 }]).reason).toMatch(/move 1 .*row 1, column 3/);
  expect(verdictOn(moves.slice(0, 1)).reason).toMatch(
    /4 tiles.*: 5 at row 1, column 2; 2 at row 1, column 3; 6 at row 2, column 2; 3 at row 2, column 3$/,
  );
  expect(verdictOn([]).reason).toMatch(/6 tiles[^;]*(; [^;]*){3}; …$/);
  expect(applyMoves(puzzle, moves).tiles).toEqual([1, 2, 3, 4, 5, 6]);
  expect(check({ rows: 2, cols: 2, tiles: [2, 1, 3, 4] }, { status: "impossible" }).ok).toBe(true);
});

it("wants a scramble length for each board", () => {
  expect(() => checkText(SAMPLE, SAMPLE_ANSWER, { scrambles: [4] })).toThrow(/2 boards.* 1$/);
});

it("reads solutions only if they are right, and answers whether or not", () => {
  const puzzles = [...parse(SAMPLE), { rows: 2, cols: 2, tiles: [2, 1, 3, 4] }];
  const [right, wrong, offBoard] = ["1 1 1", "0 1 1", "1 2 1"].map(
    (move) => `${SAMPLE_ANSWER.replace("1 1 1", move)}-1`,
  );
  const claims = (output) =>
    parseAnswers(puzzles, output).map(({ moves, lowerBound, shortest }) =>
      [moves?.length, lowerBound, shortest].join(),
    );
  expect(parseSolutions(puzzles, right).map((moves) => moves.length)).toEqual([1, 2, 0]);
  expect([claims(right), claims(wrong)]).toEqual([
    ["1,1,true", "2,2,true", ",,"],
    ["1,1,true", "2,2,false", ",,"],
  ]);
  expect(() => parseSolutions(puzzles, wrong)).toThrow(expect.objectContaining({ caseNumber: 2, line: 4 }));
  expect(() => parseAnswers(puzzles, offBoard)).toThrow(expect.objectContaining({ caseNumber: 2, line: 5 }));
});

it("reads solutions from its own JSON, and says where that is wrong", () => {
  const puzzles = [...parse(SAMPLE), { rows: 2, cols: 2, tiles: [2, 1, 3, 4] }];
  const json = textOf(formatJson(puzzles.map((puzzle) => solve(puzzle))));
  expect(parseSolutions(puzzles, `\ufeff\n${json.replaceAll("\n", "\r\n")}`)).toEqual(
    parseSolutions(puzzles, `${SAMPLE_ANSWER}-1`),
  );
  for (const [wrong, words] of [
    [json.replace('"clockwise":true', '"clockwise":false'), /case 2: .*out of place/],
    [json.replace('"impossible"', '"lost"'), /case 3: .*"lost"/],
    [json.slice(0, -3), /case 3: .*JSON/],
    [json + json, /follows the last answer/],
  ])
    expect(() => parseSolutions(puzzles, wrong)).toThrow(words);
});

it.each(["\n", "\r\n", "\r"])("finds the line of a fault in JSON whose lines end in %j", (end) => {
  const json = textOf(formatJson(parse(SAMPLE).map((puzzle) => solve(puzzle))));
  const wrong = json.replace('"clockwise":true', '"clockwise":false').replaceAll("\n", end + end);
  expect(() => parseSolutions(parse(SAMPLE), wrong)).toThrow(
    expect.objectContaining({ caseNumber: 2, line: 3 }),
  );
});

it("reads a solution past the contest's limit from JSON, to a target", () => {
  const moves = new Array(10_001).fill({ row: 0, col: 0, clockwise: true });
  const puzzles = parse("2 2\n1 2\n3 4");
  const json = JSON.stringify({ status: "solved", moves });
  expect(parseSolutions(puzzles, json, { target: [3, 1, 4, 2] })[0].length).toBe(10_001);
});

it("takes the bound in its summary from the target", () => {
  expect(checkText("2 2\n1 2\n3 4", "1\n1 1 1", { target: [3, 1, 4, 2] }).message).toContain(
    "1 move, bound 1,",
  );
});

it("gives each case's answer where it could be read, and calls only a right one shortest", () => {
  const answerTo = (output) => checkCases(parse("2 2\n2 4\n1 3"), output)[0].answer;
  expect(answerTo("1\n1 1 1")).toMatchObject({ status: "solved", shortest: true });
  expect(answerTo("1\n0 1 1")).toMatchObject({ status: "solved", shortest: false });
  expect(answerTo("-1")).toEqual({ status: "impossible" });
  expect(answerTo("2\n1 1 1\n1 2 1").moves.length).toBe(1);
  expect(answerTo("10001")).toBeUndefined();
});

it("refuses a limit that is no number, which would let any length pass", () => {
  const puzzles = parse(SAMPLE);
  const options = { maxMoves: Number.NaN };
  for (const judge of [
    () => check(puzzles[0], { moves: [] }, options),
    () => checkText(SAMPLE, SAMPLE_ANSWER, options),
    () => checkCases(puzzles, SAMPLE_ANSWER, options),
  ])
    expect(judge).toThrow(expect.objectContaining({ name: "InputError" }));
});

it("names each turned tile's facing", () => {
  const puzzle = { rows: 2, cols: 2, tiles: [1, 2, 3, 4], facings: [0, 1, 2, 3] };
  expect(check(puzzle, { moves: [] }).message).toMatch(
    /3 tiles are out of place or turned: 2 .* left; 3 .* down; 4 .* right$/,
  );
});

it("finds a larger block off the board by its column too", () => {
  expect(checkText("4x4n3#1", "1\n1 1 3").message).toContain("has no 3×3 block at row 1, column 3");
});

it.each([
  ["34x34n2m1#1", {}, false],
  ["2x2n2m1#1", {}, false],
  ["35x2n2m1#1", {}, true],
  ["2x35n2m1#1", {}, true],
  ["4x4n3m1#1", {}, true],
  ["4x4n2om1#1", {}, true],
  ["4x4n2rm1#1", {}, true],
  ["2x2n2m1#1", { target: [1, 2, 3, 4] }, true],
  ["4x4n3m1#1", { maxMoves: 10_000 }, false],
  ["2x2n2m1#1", { maxMoves: 10_001 }, true],
])(
  "holds %s with %j to the contest's limit on moves only if it is of the contest's kind",
  (id, options, ok) => {
    const [puzzle] = parse(id);
    const [last] = solve(puzzle, { effort: 1 }).moves;
    const answer = { status: "solved", moves: new Array(10_001).fill(last) };
    const output = Buffer.concat([...format([answer])]).toString();
    const verdicts = [
      check(puzzle, answer, options),
      checkText(id, output, options),
      ...checkCases([puzzle], output, options),
    ];
    expect(verdicts.map((verdict) => verdict.ok)).toEqual([ok, ok, ok]);
  },
);

it("gives each board of a file its own limit", () => {
  const long = `10000\n${"0 1 1\n".repeat(10_000)}`;
  const longer = `10004\n${"0 1 1\n".repeat(10_004)}`;
  const input = "2x2n2o:1u2u3u4u\n2x2n2:1,2,3,4";
  expect(checkText(input, longer + long).ok).toBe(true);
  expect(checkText(input, long + longer)).toMatchObject({ ok: false, caseNumber: 2 });
});
