import { expect, it } from "vitest";
import { formatGameId, formatInput, formatTwiddle, generate, parse } from "../../index.js";
import { sorted } from "../../testing/naive.js";
import { readParams } from "./game-id.js";
import { dealSeed } from "./seed.js";

const puzzle = { rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] };
const SAVED = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :7:Twiddle
PARAMS  :5:3x2n2
CPARAMS :5:3x2n2
DESC    :11:5,6,2,1,4,3
NSTATES :1:3
STATEPOS:1:1
MOVE    :7:M0,0,-1
MOVE    :6:M1,0,1
`;
const shownAt = (position, text = SAVED) => text.replace("STATEPOS:1:1", `STATEPOS:1:${position}`);

it("reads game IDs, width first", () => {
  expect(parse(" 3x2n2:5,6,2,1,4,3\r\n\n 3x2n2m17: 5, 6;2 1,4,3,\n3x2:5,6,2,1,4,3")).toEqual([
    puzzle,
    { ...puzzle, shuffleMoves: 17 },
    puzzle,
  ]);
  expect(parse("2:1,2,3,4")).toEqual([{ rows: 2, cols: 2, tiles: sorted(4) }]);
  expect(parse(`200x10n2:${sorted(2000)}`)).toMatchObject([{ rows: 10, cols: 200 }]);
});

it("writes a saved game that opens at the start", () => {
  const moves = [
    { row: 0, col: 0, clockwise: true },
    { row: 0, col: 1, clockwise: false },
  ];
  expect(formatTwiddle(puzzle, moves)).toBe(SAVED);
});

it("reads a saved game at the position shown", () => {
  const at = (position, text) => parse(shownAt(position, text))[0].tiles;
  expect([at(1), at(2), at(3)]).toEqual([puzzle.tiles, [1, 5, 2, 4, 6, 3], sorted(6)]);
  expect(at(2, SAVED.replace("MOVE    :7:M0,0,-1", "SOLVE   :1:S"))).toEqual(sorted(6));
  expect(at(3, SAVED.replace("MOVE    :6:M1,0,1", "RESTART :11:5,6,2,1,4,3"))).toEqual(puzzle.tiles);
});

it("goes on from a saved game's Solve, until a Restart", () => {
  const solvedFirst = shownAt(3).replace("MOVE    :7:M0,0,-1", "SOLVE   :1:S");
  expect(parse(solvedFirst)[0].tiles).toEqual([1, 3, 6, 4, 2, 5]);
  expect(parse(solvedFirst.replace("MOVE    :6:M1,0,1", "RESTART :11:5,6,2,1,4,3"))).toEqual([puzzle]);
});

it("replays moves whose row and column have two digits", () => {
  const saved = formatTwiddle({ rows: 12, cols: 12, tiles: sorted(144) }, [
    { row: 10, col: 10, clockwise: true },
  ]);
  expect(parse(shownAt(2, saved))[0].tiles.slice(-2)).toEqual([144, 132]);
});

it.each([
  ["3x3n2", "2,1,6,4,7,8,9,3,5"],
  ["3x3n2o", "2l1r6r4u7d8u9u3l5d"],
  ["3x3n2r", "1,1,2,2,3,3,3,1,2"],
  ["4x4n3", "11,12,16,7,15,1,13,9,14,5,6,4,10,8,2,3"],
  ["4x4n2m3", "1,2,3,4,10,7,6,12,5,9,8,11,13,14,15,16"],
  [
    "6x6n4",
    "20,27,12,9,30,23,13,4,31,6,8,2,33,5,32,1,28,25,24,34,18,7,3,14,35,17,29,10,11,26,22,16,36,21,15,19",
  ],
])("deals the seed 123 for %s as the game does", (type, description) => {
  expect(parse(`${type}#123`).map(formatGameId)).toEqual([`${type}:${description}`]);
});

it("refuses the seed that takes a file past five million moves, before it deals any", () => {
  // The first line is bad too, which only reading its board would show.
  const lines = ["2x2n2m9:1", ...new Array(5).fill("6x6n4m1000000#1"), "3x3n2m1#1"];
  expect(() => parse(lines.join("\n"))).toThrow(
    expect.objectContaining({ line: 7, message: expect.stringContaining("5,000,000") }),
  );
  expect(() => parse(lines.slice(0, -1).join("\n"))).toThrow(expect.objectContaining({ line: 1 }));
});

it("refuses seeds of too many tiles, and too many lines, before it reads any board", () => {
  const refusal = (line, words) => expect.objectContaining({ line, message: expect.stringContaining(words) });
  const seeds = (count) => `2x2n2:1\n${"200x200n2m1#1\n".repeat(count)}`;
  expect(() => parse(seeds(20_000))).toThrow(refusal(502, "20,000,000 tiles"));
  expect(() => parse(seeds(500))).toThrow(refusal(1, "needs 4 tiles"));
  expect(() => parse("2x2n2:1\n".repeat(1_000_001))).toThrow(refusal(1_000_001, "1,000,000 cases"));
  expect(() => parse("2x2n2:1\n".repeat(1_000_000))).toThrow(refusal(1, "needs 4 tiles"));
});

const LINK = "https://example.org/twiddle.html#";

it.each([
  "3x3n2#123 # mine",
  "3x3n2#123\t# mine",
  "3x3n2#123 // mine",
  "3x3n2#123 (hard)",
  "3x3n2#123 - by Tuesday",
  "3x3n2#123\tmine",
  "3x3n2#123,,",
  "3X3N2#123",
  "Try 3x3n2#123 please",
  "Can you solve 3x3n2#123?",
  "Try 3x3n2:2,1,6,4,7,8,9,3,5 please",
  "Puzzle 7 is (3x3n2:2,1,6,4,7,8,9,3,5), in 5 moves.",
  "3x3n2:2,1,6,4,7,8,9,3,5. It takes 5 moves",
  `See ${LINK}3x3n2:2,1,6,4,7,8,9,3,5 for mine`,
  "3x3n2#123, mine",
  "3x3n2#123.",
  "3x3n2#123)",
  '"3x3n2#123",mine',
  "`3x3n2#123`",
  "(3x3n2#123)",
  "“3x3n2#123”",
  "3x3n2:2,1,6,4,7,8,9,3,5 # mine",
  `${LINK}3x3n2%23123)`,
  `${LINK}3x3n2%23123).`,
  `${LINK}3x3n2#123] is hard`,
  `${LINK}3x3n2%23123 is hard`,
  `<${LINK}3x3n2#123>, which is hard`,
  `[this one](${LINK}3x3n2%23123)`,
  `[this one](${LINK}3x3n2:2,1,6,4,7,8,9,3,5) # mine`,
  `${LINK}3x3n2:2, 1, 6, 4, 7, 8, 9, 3, 5`,
])("reads %j as the board inside it", (line) => {
  const notes = [];
  const puzzles = parse(`${line}\n${line}`, { onNote: (note) => notes.push(note) });
  expect([puzzles, notes]).toEqual([parse("3x3n2#123\n3x3n2#123"), []]);
});

it.each([
  ["4x4n2#My cup", "My cup"],
  [`${LINK}4x4n2%23123%20mine`, "123 mine"],
  ["4x4n2#1.5", "1.5"],
  ["4x4n2#12a", "12a"],
  ["4x4n2# 123", " 123"],
  ["4x4n2#", ""],
  ["4x4n2#f(x) # mine", "f(x)"],
  [`(${LINK}4x4n2%23cup)`, "cup"],
  [`${LINK}4x4n2%23123%20%23%20mine`, "123 # mine"],
])("takes the seed of %j to be %j, and says so", (line, seed) => {
  const notes = [];
  const [, puzzle] = parse(`4x4n2#123\n${line}`, { onNote: (note) => notes.push(note) });
  expect(puzzle).toEqual(dealSeed(readParams("4x4n2"), seed));
  expect(notes).toEqual([`case 2: the seed is taken to be all of the text "${seed}"`]);
});

it("reads a link as the ID or the seed in it", () => {
  const page = "https://example.org/puzzles/js/twiddle.html";
  const lines = [
    `${page}#3x3n2:2,1,6,4,7,8,9,3,5`,
    `${page}#3x3n2%23123`,
    `<${page}#3x3n2#123>`,
    "https://example.org/twiddle#3x3n2%23123",
    "www.example.org/twiddle#3x3n2%23123",
    "twiddle.html#3x3n2%3A2%2C1,6,4,7,8,9,3,5",
  ];
  for (const line of lines) expect(parse(line)).toEqual(parse("3x3n2#123"));
});

it("takes any numbers by their order, and says when some are equal", () => {
  expect(parse("3x2n02:4,5,1,0,3,2\n3x2:50,60,20,7,40,30")).toEqual([puzzle, puzzle]);
  const notes = [];
  const read = (text) => parse(text, { onNote: (note) => notes.push(note) });
  expect(read("2x2n2r:1,2,2,1")).toEqual([{ rows: 2, cols: 2, tiles: [1, 2, 2, 1], repeats: true }]);
  expect(notes).toEqual([]);
  expect(read("2x2n2:0,7,0,3")).toEqual([{ rows: 2, cols: 2, tiles: [1, 3, 1, 2], repeats: true }]);
  expect(notes).toEqual([expect.stringContaining("twice")]);
});

it("notes equal tiles once in a file, and needs no listener", () => {
  const text = "2:1,1,2,3\n2:1,2,2,3";
  const notes = [];
  expect(parse(text, { onNote: (note) => notes.push(note) })).toEqual(parse(text));
  expect(notes).toEqual([expect.stringContaining("case 1")]);
});

it("reads facings, and nothing after the last", () => {
  expect(parse("2x2n2o:2l4r 1u,3d.")).toEqual([
    { rows: 2, cols: 2, tiles: [2, 4, 1, 3], facings: [1, 3, 0, 2] },
  ]);
});

it.each([
  { block: 3 },
  { orientable: true },
  { rowsOnly: true, size: [3, 5] },
  { block: 4, orientable: true, rowsOnly: true },
])("reads back the IDs and the saved games of %j", (mode) => {
  const puzzles = generate({ ...mode, count: 3, shuffle: true });
  expect(parse(formatInput(puzzles))).toEqual(puzzles);
  expect(parse(formatTwiddle(puzzles[0], []))).toEqual([puzzles[0]]);
});

it.each([0, -3, 2.5])("writes no m into an ID for a shuffle of %j moves", (shuffleMoves) => {
  expect(formatGameId({ ...puzzle, shuffleMoves })).toBe("3x2n2:5,6,2,1,4,3");
});

it("keeps the type of an ID, with its m, in a saved game", () => {
  expect(formatTwiddle(parse("5x4n3m7or#1")[0], [])).toContain(
    "PARAMS  :9:5x4n3rom7\nCPARAMS :9:5x4n3rom7\n",
  );
});

it("replays a saved game's larger blocks, facings and half turns", () => {
  const moves = [{ row: 0, col: 1, clockwise: false }];
  const saved = formatTwiddle(parse("4x3n3o:1u2u3u4u5u6u7u8u9u10u11u12u")[0], moves, { made: 1 });
  expect(formatGameId(parse(saved)[0])).toBe("4x3n3o:1u4l8l12l5u3l7l11l9u2l6l10l");
  expect(formatGameId(parse(saved.replace("M1,0,1", "M1,0,2"))[0])).toBe(
    "4x3n3o:1u12d11d10d5u8d7d6d9u4d3d2d",
  );
  expect(parse(saved.replace("MOVE    :6:M1,0,1", "SOLVE   :1:S"))[0].facings).toEqual(new Array(12).fill(0));
});

it.each(["4:abc ", "3:é ", "0:"])("reads a saved game whose seed is %j", (seed) => {
  expect(parse(SAVED.replace("DESC", `SEED    :${seed}\nDESC`))).toEqual([puzzle]);
});

it.each([
  ["4x4n5:1,2", "the side of the block (2 to 4), found 5"],
  ["4x4n1:1,2", "the side of the block"],
  ["11x4n3:1,2", "the limit is 10 a side"],
  ["2x2n2:1u2u3u4u", 'need "o" in the type'],
  ["2x2n2o:1,2,3,4", "a number and its facing"],
  ["2x2n2o:1u2u3u-4u", '"-4u"'],
  ["2x2n2o:1u2u3u4u5u", "needs 4 tiles, but has 5"],
  ["2x2n2m1000001#1", "at most 1,000,000 moves"],
  ["https://example.org/js/fifteen.html#2x2:1,2,3,0", "not to Twiddle's page"],
  ["https://example.org/js/twiddle.html", "holds no board"],
  ["https://example.org/js/twiddle.html#3x3n2%2", 'a stray "%"'],
  ["3x2n2:5,6,2,1,4", "case 1: the board needs 6 tiles"],
  ["2:1,2,3,4x", '"4x"'],
  ["2:1,2,3,-4", '"-4"'],
  ["2:1,2,3,4\nx2:1,2,3,4", "case 2: expected a game ID"],
  ["3x2n2", "expected a game ID"],
  ["4x4n2#123 mine", 'could be "123" or "123 mine"'],
  ["Try 3x3n2#1 or 3x3n2#2", "a line of its own"],
  ["3x3n2#1, 3x3n2#2", "a line of its own"],
  ['["3x3n2#1", "3x3n2#2"]', "a line of its own"],
  ["From 2x2n2:1,2,3,4 to 3,1,4,2", "a line of its own"],
  ["2x3: 1 5 2 4 6 3", "a game ID with 3 rows, or a board with 2"],
  ["Board 2x3:1,5,2,4,6,3", "a game ID with 3 rows, or a board with 2"],
  ["4x1:1,2,3,4", "2 to 200"],
  ["2x201:1", "2 to 200"],
  [SAVED.replace("7:Twiddle", "7:Fifteen"), '"Fifteen"'],
  [SAVED.slice(0, -3), "damaged"],
  [SAVED.slice(0, SAVED.lastIndexOf("MOVE")), "cut short"],
  [SAVED.slice(0, SAVED.indexOf("DESC")), "cut short"],
  [shownAt(4), "STATEPOS"],
  [shownAt(0), "STATEPOS"],
  [SAVED + SAVED, "second saved game"],
  [`${SAVED}the end`, '"the end"'],
  [SAVED.replace("CPARAMS :5:3x2n2\n", ""), "CPARAMS"],
  [SAVED.replace("CPARAMS :5:3x2n2", "CPARAMS :6:3x2n2?"), '"3x2n2?"'],
  [SAVED.replace(/DESC.*\n/, ""), "DESC"],
  [shownAt(3).replace("M1,0,1", "M2,0,1"), "off the board"],
  [shownAt(3).replace("M1,0,1", "M1,1,1"), "off the board"],
  [shownAt(3).replace(":6:M1,0,1", ":7:M1,0,1x"), '"M1,0,1x"'],
  [shownAt(3).replace(":6:M1,0,1", ":7:xM1,0,1"), '"xM1,0,1"'],
  [shownAt(3).replace(":6:M1,0,1", ":6:M1,0,x"), '"M1,0,x"'],
])("refuses %j", (text, words) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({
      name: "InputError",
      line: expect.any(Number),
      message: expect.stringContaining(words),
    }),
  );
});
