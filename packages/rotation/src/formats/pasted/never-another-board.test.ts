// Random boards are written in each style, given titles and remarks, and then damaged. They must be read as they were, or refused.
import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { formatGameId, generate, InputError, parse } from "../../index.js";

const RUNS = 6000;

const lines = (write) => (rows) => rows.map(write).join("\n");
const bracketed = (row) => `[${row.join(", ")}]`;
const sizeOf = (rows, between) => `${rows.length}${between}${rows[0].length}`;
const spaced = lines((row) => row.join(" "));

/** Each writes rows of tiles as text. */
const STYLES = {
  spaced,
  tabs: lines((row) => row.join("\t")),
  csv: lines((row) => row.join(",")),
  quoted: lines((row) => `"${row.join('";"')}"`),
  lists: lines(bracketed),
  labelled: lines((row, index) => `Row ${index + 1}: ${row.join(" ")}`),
  quotation: lines((row) => `> ${row.join(" ")}`),
  markdown: (rows) => lines((row) => `| ${row.join(" | ")} |`)(rows).replace("\n", "\n|---|---|\n"),
  ruled: (rows) => rows.map((row) => `+---+\n| ${row.join(" | ")} |`).join("\n"),
  json: (rows) => `[${rows.map(bracketed).join(",")}]`,
  numpy: (rows) => `array([${rows.map(bracketed).join(",\n  ")}], dtype=int64)`,
  matlab: (rows) => `b = [${rows.map((row) => row.join(" ")).join("; ")}]`,
  slashes: (rows) => rows.map((row) => row.join(" ")).join(" / "),
  underSize: (rows) => `${sizeOf(rows, "x")}\n${spaced(rows)}`,
  flatUnderSize: (rows) => `Board (${sizeOf(rows, "×")}): ${rows.flat().join(" ")}`,
};

const TITLES = [
  "My board",
  "Hard",
  "I'm stuck, and it's a 15 puzzle",
  "Puzzle 1",
  "Here is another one:",
  "# 7 8 9",
  "Posted 2016-10-12",
  "```text",
];
const REMARKS = ["Can anyone solve it?", "Thanks", "Is it solvable in 2 moves?", "// 10 11 12"];

/** The ways to name a tile that counts from 1. */
const NAMES = [String, String, (tile) => String(tile - 1), (tile) => String.fromCharCode(64 + tile)];

function deal(random) {
  const size = [random.between(2, 5), random.between(2, 5)];
  const rowsOnly = random.between(0, 4) === 0;
  const count = random.pick([1, 1, 2, size[0]]);
  // A light scramble leaves rows in place, and a board without its last row is then a board too.
  const depth = random.pick([{ shuffle: true }, { scramble: 1 }]);
  const puzzles = generate({ seed: random.between(0, 1e9), size, count, rowsOnly, ...depth });
  const name = random.pick(NAMES);
  const boards = puzzles.map(({ rows, cols, tiles }) =>
    Array.from({ length: rows }, (_, row) =>
      tiles.slice(row * cols, (row + 1) * cols).map((tile) => name(tile)),
    ),
  );
  return { ids: puzzles.map(formatGameId), boards, style: random.pick(Object.values(STYLES)) };
}

function write(texts, random) {
  const maybe = (choices) => (random.between(0, 2) === 0 ? [random.pick(choices)] : []);
  const text = texts.map((own) => [...maybe(TITLES), own, ...maybe(REMARKS)].join("\n")).join("\n\n");
  return text.replaceAll("\n", random.pick(["\n", "\n", "\r\n", "\n\n"]));
}

/** The IDs that the text is read as, or else the reason for its refusal. */
function read(text) {
  try {
    return parse(text).map(formatGameId);
  } catch (error) {
    expect(error, text).toBeInstanceOf(InputError);
    expect(error.line, text).toBeGreaterThan(0);
    return error.message;
  }
}

it("reads boards back from every style, unless they have two readings", () => {
  const random = new Random(1);
  let refused = 0;
  for (let run = 0; run < RUNS; run++) {
    const { ids, boards, style } = deal(random);
    const text = write(boards.map(style), random);
    const found = read(text);
    // Double-spaced, such a board is the very text of four 2×2 boards with empty lines between them.
    const isFourBoards = (rows) =>
      rows.length === 4 &&
      rows.every((row) => row.length === 4 && new Set(row).size === 4) &&
      new Set(rows.flat()).size === 4;
    if (boards.some(isFourBoards)) continue;
    if (/could be/.test(found)) refused++;
    else expect(found, text).toEqual(ids);
  }
  expect(refused).toBeLessThan(RUNS / 40);
});

const mistype = (tile) => tile.replaceAll("1", "l").replaceAll("0", "O").replace(/^.$/, "$&x");

/** Each spoils one row, and leaves in it something that shows it to be one. */
const DAMAGES = [
  (row, at) => row.toSpliced(at, 1),
  (row, at) => row.with(at, ""),
  (row, at) => row.with(at, "?"),
  (row, at) => row.with(at, "oops"),
  (row, at) => row.with(at, `${row[at]}.5`),
  (row, at) => row.with(at, mistype(row[at])),
  (row, at) => row.toSpliced(at, 0, row[at]),
  (row) => row.map(mistype),
  (row) => [...row, "<- this row is fine already"],
  (row) => [...row, "is the row that I have done"],
  (row) => ["and then comes the row", ...row],
];

it("reads the same boards or refuses, when a row is damaged", () => {
  const random = new Random(2);
  let refused = 0;
  for (let run = 0; run < RUNS; run++) {
    const { ids, boards, style } = deal(random);
    const rows = random.pick(boards);
    const row = random.pick([0, rows.length - 1, random.between(0, rows.length - 1)]);
    rows[row] = random.pick(DAMAGES)(rows[row], random.between(0, rows[row].length - 1));
    const text = write(boards.map(style), random);
    const found = read(text);
    if (typeof found === "string") refused++;
    else expect(found, text).toEqual(ids);
  }
  expect(refused).toBeGreaterThan(RUNS / 2);
});

it("refuses a board that has lost a row, or is turned, under its size", () => {
  const random = new Random(3);
  for (let run = 0; run < RUNS / 4; run++) {
    const { boards, style } = deal(random);
    const [rows] = boards;
    const isTurned = rows.length !== rows[0].length && random.between(0, 1) === 0;
    const given = isTurned ? rows[0].map((_, col) => rows.map((row) => row[col])) : rows.slice(0, -1);
    const heading = random.pick([
      sizeOf(rows, "x"),
      `A ${sizeOf(rows, " by ")} board`,
      `# ${sizeOf(rows, " × ")}`,
    ]);
    expect(read(`${heading}\n${style(given)}`), `${heading}\n${style(given)}`).toBeTypeOf("string");
  }
});
