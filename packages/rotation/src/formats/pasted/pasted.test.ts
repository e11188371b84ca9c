import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatGameId, generate, parse, parseTargets, solve } from "../../index.js";
import { sorted } from "../../testing/naive.js";

function read(text) {
  const notes = [];
  return { puzzles: parse(text, { onNote: (note) => notes.push(note) }), notes };
}
const idsOf = (text) => parse(text).map(formatGameId);
const rowsOf = ({ rows, cols, tiles }) =>
  Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
const gridOf = (rows, cols) =>
  rowsOf({ rows, cols, tiles: sorted(rows * cols) })
    .map((row) => row.join(" "))
    .join("\n");

it.each([
  ["[2, 8, 3]\n[1, 4, 5]\n[7, 9, 6]", 2],
  ["3\n1 2 3\n4 8 5\n7 9 6", 1],
  ["1 3 2\n2 1 3\n3 2 1", 5],
  ["R G B\nG R B\nB G R", 4],
  ["2< 1> 6>\n4^ 7v 8^\n9^ 3< 5v", 11],
  ["https://example.org/play?id=3x3n2%23123", 5],
  ["3×3n2#123", 5],
  ["sgtpuzzles:twiddle:3x3n2:9,8,7,6,5,4,3,2,1", 10],
  ["4x4m3n3#1", 3],
  ["3X3N2#123", 5],
  ["Try 3x3n2:9,8,7,6,5,4,3,2,1 please", 10],
  ["Start:\n9 2 7\n4 1 6\n3 8 5\n\nGoal:\n2 1 7\n9 4 6\n3 8 5", 1],
])("reads %j as a board that takes %i moves", (text, fewest) => {
  const { moves, shortest } = solve(parse(text)[0], { optimal: true, effort: 1000 });
  expect([moves.length, shortest]).toEqual([fewest, true]);
});

it.each([
  "2\t8\t3\r\n1\t4\t5\r\n7\t9\t6",
  "| 2 | 8 | 3 |\n|---|:-:|--:|\n| 1 | 4 | 5 |\n| 7 | 9 | 6 |",
  "|   |   |   |\n| - | - | - |\n| 2 | 8 | 3 |\n| 1 | 4 | 5 |\n| 7 | 9 | 6 |",
  "| A | B | C |\n|---|---|---|\n| 2 | 8 | 3 |\n| 1 | 4 | 5 |\n| 7 | 9 | 6 |",
  "Mine\nc1,c2,c3\n2,8,3\n1,4,5\n7,9,6",
  '\ufeff"2","8","3"\r\n"1","4","5"\r\n"7","9","6"\r\n',
  "+---+---+---+\n| 2 | 8 | 3 |\n+---+---+---+\n| 1 | 4 | 5 |\n+---+---+---+\n| 7 | 9 | 6 |\n+---+---+---+",
  "┌─┬─┬─┐\n│2│8│3│\n│1│4│5│\n│7│9│6│\n└─┴─┴─┘",
  "Puzzle 12\n\n2 8 3\n\n1 4 5\n\n7 9 6\nCan anyone solve it?",
  "Puzzle #12 (3x3):\n2 8 3\n1 4 5\n7 9 6.",
  "My board\n3 3\n2 8 3\n1 4 5\n7 9 6",
  "```text\n2 8 3\n1 4 5\n7 9 6\n```",
  "> 2 8 3\n> 1 4 5\n> 7 9 6",
  "- [2, 8, 3] # top\n- [1, 4, 5]\n- [7, 9, 6]",
  "Row 1: 2 8 3\nRow 2: 1 4 5\nRow 3: 7 9 6",
  "board = np.array([[2, 8, 3],\n  [1, 4, 5],\n  [7, 9, 6]])",
  "int a[3][3] = {{2, 8, 3}, {1, 4, 5}, {7, 9, 6}};",
  "b = [2 8 3; 1 4 5; 7 9 6]",
  '{"board": [[2,8,3],[1,4,5],[7,9,6]]}',
  "<2, 8, 3>\n<1, 4, 5>\n<7, 9, 6>",
  "|**2**|**8**|**3**|\n|-|-|-|\n|1|4|5|\n|7|9|6|",
  "2.0,8.0,3.0\n1.0,4.0,5.0\n7.0,9.0,6.0",
  "[[2. 8. 3.]\n [1. 4. 5.]\n [7. 9. 6.]]",
  "9 puzzle\n2 8 3\n1 4 5\n7 9 6",
  "# Exported: 2016-03-15\n# Source: a forum\n2,8,3\n1,4,5\n7,9,6",
  "[2][8][3]\n[1][4][5]\n[7][9][6]",
  "2 & 8 & 3 \\\\\n1 & 4 & 5 \\\\\n7 & 9 & 6",
  "02 08 03\n01 04 05\n07 09 06",
  "2 8 3 / 1 4 5 / 7 9 6",
  "2 8 3 1 4 5 7 9 6",
  "283145796",
  "283 145 796",
  "283\n145\n796",
  "3\n283\n145\n796",
  "3\n2 8 3 1 4 5 7 9 6",
  "3 × 3\n2 8 3\n1 4 5\n7 9 6",
  "1\n3x3\n2 8 3\n1 4 5\n7 9 6",
  "1 7 2\n0 3 4\n6 8 5",
  "b h c\na d e\ng i f",
  "BHC\nADE\nGIF",
  "BHCADEGIF",
  "283/145/796",
  "15 puzzle\n283145796",
  "Board(3x3): 283145796",
  "3x3:\n2 8 3\n1 4 5\n7 9 6\nIs it ok?",
  "3 3\n283\n145\n796",
  "array([[2, 8, 3],\n       [1, 4, 5],\n       [7, 9, 6]], dtype=int64)",
  "array([2, 8, 3, 1, 4, 5, 7, 9, 6], dtype=int64)",
  "Puzzle #12: 2 8 3 1 4 5 7 9 6",
  "Puzzle 3 of 10, by turning 2x2 blocks\n2 8 3\n1 4 5\n7 9 6\nCan I do it in 5 moves?",
  "2 8 3\n# 10 11 12\n1 4 5\n// the last row\n7 9 6 #done",
  "2,,8,,3\n1,,4,,5\n7,,9,,6",
  "Goal:\n2 8 3\n1 4 5\n7 9 6",
])("reads %j, and says how", (text) => {
  const { puzzles, notes } = read(text);
  expect(puzzles).toEqual([{ rows: 3, cols: 3, tiles: [2, 8, 3, 1, 4, 5, 7, 9, 6] }]);
  expect(notes[0]).toContain("one 3×3 board");
});

it.each(["2< 1> 6>\n4^ 7v 8^\n9^ 3< 5v", "2l 1r 6r\n4u 7d 8u\n9u 3l 5d", "2← 1→ 6→\n4↑ 7↓ 8↑\n9↑ 3← 5↓"])(
  "reads the facings of %j as the game's ID has them",
  (text) => {
    expect(idsOf(text)).toEqual(["3x3n2o:2l1r6r4u7d8u9u3l5d"]);
  },
);

it("reads any board back from any of the ways to write it", () => {
  const ways = [
    (rows) => JSON.stringify(rows),
    (rows) => rows.map((row) => JSON.stringify(row)).join(",\n"),
    (rows) => rows.map((row) => row.join(" ")).join(" / "),
    (rows) => `A title\n${rows.map((row) => `| ${row.join(" | ")} |`).join("\n|---|\n")}`,
    (rows) => rows.map((row) => `"${row.join('";"')}"`).join("\r\n"),
    (rows) => rows.map((row) => row.join("\t")).join("\n"),
  ];
  const side = fc.integer({ min: 2, max: 12 });
  const property = fc.property(fc.nat(), side, side, fc.constantFrom(...ways), (seed, rows, cols, write) => {
    const puzzles = generate({ seed, size: [rows, cols], count: 1, shuffle: true });
    expect(idsOf(write(rowsOf(puzzles[0])))).toEqual(puzzles.map(formatGameId));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it("takes every grid of 2×3 for rows-only just when it has two tiles, three times each", () => {
  for (let code = 0; code < 3 ** 6; code++) {
    const tiles = [...code.toString(3).padStart(6, "0")].map((digit) => +digit + 1);
    const counts = [1, 2, 3].map((tile) => tiles.filter((other) => other === tile).length);
    const attempt = () => parse(`${tiles.slice(0, 3)}\n${tiles.slice(3)}`)[0].repeats;
    if (String(counts.sort()) === "0,3,3") expect(attempt()).toBe(true);
    else expect(attempt).toThrow(/is there/);
  }
});

describe("several boards", () => {
  const both = ["3x3n2:4,1,3,5,2,6,7,8,9", "2x2n2:3,1,4,2"];

  it.each([
    "4 1 3 5 2 6 7 8 9\n3 1 4 2\n",
    "413526789\n3142",
    "2\n4 1 3 5 2 6 7 8 9\n3 1 4 2",
    "4 1 3\n5 2 6\n7 8 9\n\n3 1\n4 2",
    "First\n4 1 3\n5 2 6\n7 8 9\nSecond:\n3 1\n4 2",
    "3\n4 1 3\n5 2 6\n7 8 9\n2\n3 1\n4 2",
  ])("are read from %j", (text) => expect(idsOf(text)).toEqual(both));

  it.each([2, 3, 4])("are as many as their side, %i, and no rows-only board", (side) => {
    const puzzles = generate({ size: side, count: side, shuffle: true });
    const rows = puzzles.map((puzzle) => rowsOf(puzzle));
    const grids = rows.map((own) => own.map((row) => row.join(" ")).join("\n"));
    for (const text of [
      grids.join("\n\n"),
      grids.join("\n\n").replaceAll("\n", "\n\n"),
      JSON.stringify(rows),
    ])
      expect(idsOf(text)).toEqual(puzzles.map(formatGameId));
    for (const divider of ["\n---\n", "\n# next\n"])
      expect(() => parse(grids.join(divider))).toThrow(`one ${side * side}×${side} board or ${side} boards`);
  });

  it("are refused where they could be one, until an empty line or a size tells", () => {
    const rows = "1 2 3 4\n".repeat(4);
    expect(idsOf("1 2 3 4\n".repeat(3))).toHaveLength(3);
    expect(() => parse(rows)).toThrow("one 4×4 board or 4 boards of 2×2");
    expect(idsOf(rows.replaceAll("\n", "\n\n"))).toHaveLength(4);
    expect(idsOf(`4x4\n${rows}`)).toEqual([`4x4n2r:${"1,2,3,4,".repeat(4).slice(0, -1)}`]);
  });
});

it.each([
  ["1,0\n3,2\n5,4\n", "there is no size line, so this is read as one 3×2 board, with 1 added to each tile"],
  ["2\n3 2\n1 4", "this is read as one 2×2 board"],
  ["R G B\nG R B\nB G R", "equal in the goal, with B as 1, G as 2, R as 3"],
  ["1^ 2<\n3v 4>", "must end upright"],
  ["1 2 3 4\n2 1 4 3", "2 boards of 2×2, one on each line"],
  ["Hard\n1 2\n3 4", 'line 1, "Hard", is taken for a title'],
])("notes for %j: %s", (text, words) => expect(read(text).notes.join("\n")).toContain(words));

it("never takes the place of contest input", () => {
  expect(read("2 2\n1 2\n3 4")).toEqual({ puzzles: [{ rows: 2, cols: 2, tiles: sorted(4) }], notes: [] });
});

const SIXTEEN = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 15";

it.each([
  [`Board (2x8): ${SIXTEEN}`, [[2, 8]]],
  [`# 8 by 2\n${SIXTEEN}`, [[8, 2]]],
  [
    `2x8\n${SIXTEEN}\n\n${SIXTEEN}\n\n4x4\n${SIXTEEN}`,
    [
      [2, 8],
      [2, 8],
      [4, 4],
    ],
  ],
  ["1 2 3\n4 6 5\n# 7 8 9", [[2, 3]]],
  ["[[1, 2], [3, 4],\n [5, 6], [7, 8]]", [[4, 2]]],
  ["A B C D\nE F G H\nI J K L", [[3, 4]]],
  [
    "3x2\nC C\nA B\nA B\n3x2\n1 2\n3 4\n5 6",
    [
      [3, 2],
      [3, 2],
    ],
  ],
  ["Mine\n3 2\n1 2\n3 4\n5 6", [[3, 2]]],
  [
    "1 2\n4 3\n\n1 2 3\n4 5 6",
    [
      [2, 2],
      [2, 3],
    ],
  ],
])("reads %j in the shapes %j", (text, shapes) => {
  expect(parse(text).map(({ rows, cols }) => [rows, cols])).toEqual(shapes);
});

it("refuses more than 4 MiB before it reads any", () => {
  expect(() => parse("1 2 3 4\n".repeat(2 ** 19 + 1))).toThrow("up to 4 MiB");
});

it("goes up to 200 a side", () => {
  expect([parse(gridOf(200, 3))[0].rows, parse(gridOf(3, 200))[0].cols]).toEqual([200, 200]);
  expect(() => parse(gridOf(201, 4))).toThrow(/^a board has at most 200 rows .* 201×4$/);
  expect(() => parse(gridOf(201, 2))).toThrow("201×2");
  expect(() => parse(gridOf(3, 201))).toThrow("3×201");
});

it.each([
  ["2 8 3\n1 4 5\n7 9 9", "9 is there twice, and 6 is missing", 3, 5],
  ["283145799", "9 is there twice, and 6 is missing", 1, 9],
  ["3\n2 8 3\n1 4 5\n7 9 9", "9 is there twice, and 6 is missing", 4, 5],
  ["4 3\n1 2\n5 5", "5 is there twice, and 6 is missing", 3, 3],
  ["[2, 4, 3]\n[1, 5, 7]", "7 is not among the tiles 1 to 6 of a 2×3 board, and 6 is missing", 2, 8],
  ["1 3 2\n2 1 3\n3 2 2", "2 is there 4 times, 1 is there twice", 3, 5],
  ["A B C\nD E A", "A is there twice", 2, 5],
  ["4 1 3 5 2 6 7 8 9\n4 1 3 5 2 6 7 8 8", "case 2: 8 is there twice, and 9 is missing", 2, 17],
  ["1 2 3\n4 5 6\n7 8 nine", 'found "nine"', 3, 5],
  ["7 8 9x\n1 2 3\n4 5 6", 'found "9x"', 1, 5],
  ["2 4 3\n1 5 6.05", 'found "6.05"', 2, 5],
  ["A B C\nD EE F\nG H I", 'found "EE"', 2, 3],
  ["12345678", "must be square", 1, 1],
  ["2 4 3\n1 5 -6", 'found "-6"', 2, 5],
  ["2 4 3\n1 5 x", "all numbers or all letters", 2, 5],
  ["2 4 3\n1 5 *", "only in a target", 2, 5],
  ["1^ 2<\n3 4>", "3 has none", 2, 1],
  ["2 4 3\n1 5\n6", "expected 3 tiles in this row, as in the first, found 2", 2, 3],
  ["3\n1 2 3\n4 5 6", "the size 3×3, but the board has 2 rows", 1, 1],
  ["1 2 3 4 5 6", "must be square", 1, 1],
  ["[[1, 2, 3, 4], [5, 6], [7, 8, 9]]", "expected 4 tiles in this row, as in the first, found 2", 1, 20],
  ["1 2 3\n4 6 5\n7 8 9 <- this row is fine already", 'found "<-". If it is a remark', 3, 7],
  ["1 5 2\n4 6 3\nl0 ll l2", 'found "l0"', 3, 1],
  ["l0 l1 l2\n1 5 2\n4 6 3", 'found "l0"', 1, 1],
  ["1 2\n3 4\n5 six", "a remark or a mistyped row", 3, 1],
  ["1 2 3\n4 6 5\nseven eight nine", "a remark or a mistyped row", 3, 1],
  ["1 2 3\n4 6 5\nthen 7 and 8 and 9 are fine", "a remark or a mistyped row", 3, 1],
  ["1 2 3\n4 6 5\n_ _ _", 'found "_"', 3, 1],
  ["BHC\nADE\nG1F", "all numbers or all letters", 3, 2],
  ["1 2\n3 4\n\nor try 4 3 2 1 if you like", 'found "or"', 4, 1],
  ["3x2\n[[1,5,2],[4,6,3]]", "the board has 2 rows of 3 tiles. A size gives the rows first", 1, 1],
  ["1 2 3\n4 5 6\nCan this 3x3 be solved?", "the size 3×3", 3, 1],
  [`int a[2][8] = {${SIXTEEN}};`, "a 4×4 board or a 2×8", 1, 16],
  ["[[1, 2, 3,\n 4, 5, 6],\n [7, 8, 9,\n 10, 11, 12]]", "end every row alike", 3, 3],
  ["2,,3\n1,4,5\n7,9,6", "a cell is empty", 1, 4],
  ["1\t\t2\n3\t4", "a cell is empty", 1, 4],
  ["2 8 3\n1 4 5\n\n7 9 6", "an empty line or a title ends the board above", 4, 1],
  ["1,2,3\n,,\n4,6,5\n7,8,9", "an empty line or a title ends the board above", 3, 1],
  ["A B C D\nE F G H\nI J K A", "A is there twice", 3, 7],
  ["1 2\n3 4\n3x3n2#123", "game IDs", 3, 1],
  ["1 2 3\n4 6 5\n7x8x9", 'found "7x8x9"', 3, 1],
  ["12\n34\n56 is fine", "end every row alike", 3, 4],
  ["O A I P\n---\nR K H E D\nF J N B G\nI A O P C", "expected 4 tiles", 3, 9],
  ["Row 1: 0 1 1 0\nRow 2: 0 oops 1 0", 'found "oops"', 2, 10],
  ["413526789\nor try 283145796 if you like", 'found "or"', 2, 1],
  ["help", "expected a board", 1, 1],
  ["Mine\n3x3n2#123", "game IDs", 2, 1],
])("refuses %j: %s", (text, words, line, column) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining(words), line, column }),
  );
});

it("throws nothing but an InputError, whatever is pasted", () => {
  const pieces = fc.constantFrom(..."0123412 \n\n,[]|*^<xAb-:/".split(""), "title", "10");
  const [board] = parse("1 2\n3 4");
  const property = fc.property(fc.array(pieces, { maxLength: 14, size: "max" }), (parts) => {
    for (const attempt of [() => parse(parts.join("")), () => parseTargets([board], parts.join(""))])
      try {
        attempt();
      } catch (error) {
        expect(error.name).toBe("InputError");
      }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each([
  ["R G B\nG R B\nB G R", "RRR\nGGG\nBBB", [3, 3, 3, 2, 2, 2, 1, 1, 1]],
  ["3x3n2r#1", "3 3 3\n2 2 2\n1 1 1", [3, 3, 3, 2, 2, 2, 1, 1, 1]],
  ["2:1,1,1,2", "[[2, 1], [1, 1]]", [2, 1, 1, 1]],
  ["a b\nc d", "| D | * |\n| * | * |", [4, null, null, null]],
])("reads for %j the target %j", (board, target, tiles) => {
  expect(parseTargets(parse(board), target)).toEqual([tiles]);
});

it("says that a rows-only target does not fit a plain board", () => {
  expect(() => parseTargets(parse("283145796"), "1 1 1\n2 2 2\n3 3 3")).toThrow(
    "has 3 tiles numbered 1 where the board has 1",
  );
});

it.each([
  "https://example.org/play?game=twiddle&id=3x3n2%23123&theme=dark",
  "https://example.org:8080/twiddle/3x3n2#123",
  "sgtpuzzles:twiddle:3x3n2#123",
  "Random seed: 3x3n2#123",
  "3×3n2#123 (hard)",
])("finds the seed in %j", (text) => expect(parse(text)).toEqual(parse("3x3n2#123")));

it("takes a type's parts in any order, and no other game's ID", () => {
  expect(parse("4x4om3rn3#1")).toEqual(parse("4x4n3rom3#1"));
  expect(() => parse("sgtpuzzles:sixteen:2x2:1,2,3,4")).toThrow("not to Twiddle");
});
