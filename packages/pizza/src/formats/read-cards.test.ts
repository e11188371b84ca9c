import fc from "fast-check";
import { expect, it } from "vitest";
import {
  explain,
  formatCards,
  formatExplanation,
  formatInput,
  generate,
  InputError,
  parse,
  parseLazily,
  solveText,
  validate,
} from "../index.js";
import { allBoards, wildPuzzles } from "../testing/naive.js";

const CARDS = "# Three cards\nsize 3\n\nCa\nAb\n\n*c . B*\n\nnot Bb\nA* x\n";
const meaning = (text) => formatCards(parse(text));

it("reads cards as the clues that they stand for", () => {
  expect(meaning(CARDS)).toBe(meaning("3 3\nA b H^RCa\n* c H>R**>RB*\nB b N<RA*"));
  expect(formatInput(parse(CARDS))).toBe("1\n3 3\nC a HvRAb\n* c H>R**>RB*\nB b RA*>N\n");
  expect(validate(CARDS).ok).toBe(false);
});

it("writes cards that allow the very same boards", () => {
  for (const puzzle of wildPuzzles(2, 300, 1))
    expect(allBoards(parse(formatCards([puzzle]))[0])).toEqual(allBoards(puzzle));
  const puzzles = [...generate({ seed: 1 }), ...generate({ size: 8, count: 1 })];
  expect(meaning(formatCards(puzzles))).toBe(formatCards(puzzles));
  expect(solveText(formatCards(puzzles))).toBe(solveText(formatInput(puzzles)));
});

it.each([
  ["Windows line ends and a byte order mark", `\ufeff${CARDS.replaceAll("\n", "\r\n")}`],
  ["doubled carriage returns", CARDS.replaceAll("\n", "\r\r\n")],
  ["cards indented by a tab", CARDS.replace(/^(?!#|size)/gm, "\t")],
  [
    "a spreadsheet's padding in tabs",
    "size\t3\t\n\t\t\nCa\t\t\nAb\t\t\n\t\t\n*c\t.\tB*\n\t\t\nnot Bb\t\t\nA*\tx\t\n",
  ],
  ["a spreadsheet's empty first column", CARDS.replaceAll(" ", "\t").replaceAll("\n", "\n\t")],
  ["rows a little out of line", CARDS.replace("Ab", "  Ab")],
  ["old Mac line ends", CARDS.replaceAll("\n", "\r")],
  ["capitals", CARDS.toUpperCase()],
  ["small letters, with no final line end", CARDS.toLowerCase().trim()],
  ["tabs", CARDS.replaceAll(" ", "\t")],
  ["no-break spaces and indentation", CARDS.replaceAll(" ", "\u00a0").replaceAll("\n", "\n\t")],
  ["a spreadsheet's padding", "size,3,\n,,\nCa,,\nAb,,\n,,\n*c,.,B*\n,,\nnot Bb,,\nA*,x,\n"],
  ["each line as one cell in quotes", CARDS.replace(/^.*$/gm, '"$&"')],
  ["semicolons", CARDS.replaceAll(" ", "; ")],
  [
    "comments everywhere",
    "Ca # top\n# inside\nAb#joined, too\n\n# between\n*c ** B*\nnot Bb # no gap\nA* x\n# end",
  ],
  ["its size as 3x3", CARDS.replace("size 3\n\n", "Size 3x3\n")],
])("reads cards with %s", (_name, text) => {
  expect(meaning(text)).toBe(meaning(CARDS));
});

it("reads any puzzles as a spreadsheet saves them, and refuses them once a cell is emptied", () => {
  const separators = fc.constantFrom(",", ";", "\t");
  const property = fc.property(
    fc.nat(),
    separators,
    fc.boolean(),
    fc.nat(),
    (seed, separator, isPadded, pick) => {
      const puzzles = generate({ seed, count: 3 });
      const toSheet = (text) => {
        const rows = text.split("\n").map((line) => line.split(/ +/));
        const width = Math.max(...rows.map(({ length }) => length));
        const padded = rows.map((row) => (isPadded ? [...row, ...Array(width - row.length).fill("")] : row));
        return padded
          .map((row) => row.map((cell) => `"${cell.replace("_", "")}"`).join(separator))
          .join("\r\n");
      };
      const cards = formatCards(puzzles);
      expect(meaning(toSheet(cards))).toBe(meaning(cards));
      expect(formatInput(parseLazily(toSheet(formatInput(puzzles))))).toBe(formatInput(puzzles));
      const dots = [...cards.matchAll(/\. /g)];
      if (dots.length === 0) return;
      const { index } = dots[pick % dots.length];
      expect(() => parse(toSheet(`${cards.slice(0, index)}_${cards.slice(index + 1)}`))).toThrow(
        "a cell is empty",
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("starts a puzzle at each size, and takes the first to be 3×3", () => {
  const shapes = parse("Aa .\nsize 1\nsize 8\n\n.\n\nHh").map(({ size, clues }) => [size, clues.length]);
  expect(shapes).toEqual([
    [3, 1],
    [1, 0],
    [8, 2],
  ]);
});

it.each([
  ["Aa .\nBb", 2, 1, "as long as its first, which has 2 cells"],
  ["Aa\nBb Cc", 2, 4, "as long as its first"],
  ["Aa,,Bb", 1, 3, "a cell is empty"],
  ["Aa\t\tBb", 1, 3, "a cell is empty"],
  ["Aa;.\n;Bb", 2, 1, "a cell is empty"],
  ["size 3\n\n\tCa\nAb\t", 3, 1, "a cell is empty"],
  ["size 3\n\n\tCa\nAb", 3, 1, "a cell is empty"],
  ["size 3\n\nAb\n\tCa", 4, 1, "a cell is empty"],
  ["size 3\n\n   Ca\nAb", 3, 1, "a cell is empty"],
  ["size 3\n\nAb .\n   Ca .", 4, 1, "a cell is empty"],
  ["size 3\n\n\tCa\tAb", 3, 1, "a cell is empty"],
  ["size 3\n\n\tCa\t", 3, 1, "a cell is empty"],
  ["size 3\t\n\t\n\tCa\n\tAb", 3, 1, "a cell is empty"],
  ["\tsize 3\n\n\t\tCa\tAb", 3, 1, "a cell is empty"],
  ["\tCa\nAb\t", 1, 1, "a cell is empty"],
  ["not Aa\n\tx\nBb", 2, 1, "a cell is empty"],
  ["Aa Db", 1, 4, "expected a sauce (A to C, or *)"],
  ["Az .", 1, 2, "expected a topping"],
  ["A .", 1, 1, 'expected a piece from Aa to Cc, or ".", found "A"'],
  ["size 2\nAa ...", 2, 4, 'found "..."'],
  ["Aa x", 1, 4, "needs a heading"],
  ["not Aa\nBb .", 1, 1, 'needs an "x"'],
  ["not Aa\n\nx", 1, 1, "right below it"],
  ["not\nx", 1, 4, 'a piece after "not"'],
  ["not Aa x", 1, 8, "expected the line to end"],
  ["Zz", 1, 1, "expected a sauce"],
  ["Aa Bbb", 1, 4, 'found "Bbb"'],
  ["size 0", 1, 6, "(1 to 8)"],
  ["size 9", 1, 6, "(1 to 8)"],
  ["size 3x4", 1, 6, "(1 to 8)"],
  ["size3\nAa", 1, 1, '"size 3"'],
  [`size 3\n${". ".repeat(2501)}`, 2, 5001, "2,500 cells"],
  [`size 3\n${". .\n".repeat(1251)}`, 2, 1, "2,500 cells"],
  [`size 3\n${"Aa\n\n".repeat(1001)}`, 2002, 1, "1,000 cards"],
  ["A b H^RCa\nB b N<RA*", 1, 1, "the number of clues"],
  ["1\nA b H^RCa", 2, 1, "the number of clues"],
  ["My puzzles\n1\n3 0", 1, 1, "remove any title"],
])("points at the fault in bad input, case %#", (text, line, column, words) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(words) }),
  );
});

it("throws nothing but InputError, and reads only what it can solve", () => {
  const words = fc.constantFrom(
    "Aa",
    "b*",
    ".",
    "x",
    "not",
    "size",
    "2",
    "#",
    ",",
    "\t",
    " ",
    " ",
    "\n",
    "\n",
  );
  const property = fc.property(fc.array(words, { maxLength: 14 }), (parts) => {
    let puzzles = [];
    try {
      puzzles = parse(parts.join(""));
    } catch (error) {
      return error instanceof InputError && error.line >= 1;
    }
    return parse(formatInput(puzzles)).length === puzzles.length;
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

it("quotes the cards of a conflict as they were typed", () => {
  const [puzzle] = parse("size 2\n\naa  bb # why not\n\nnot BB\n. x");
  expect(formatExplanation(puzzle, explain(puzzle))).toContain("  line 3: aa  bb\n  line 5: not BB / . x\n");
});

it("reads a large file lazily to the same puzzles, in either form", () => {
  const puzzles = Array(600)
    .fill(generate({ size: 2 }))
    .flat();
  for (const text of [formatInput(puzzles), formatCards(puzzles)]) {
    const lazy = parseLazily(text);
    expect(Object.keys(lazy.at(-1))).not.toContain("clues");
    expect(JSON.stringify(lazy.map(({ size, clues }) => ({ size, clues })))).toBe(
      JSON.stringify(parse(text)),
    );
  }
});

it.each([
  ["paths", `401\n${"1 0\n".repeat(400)}2 1\nA a H>RZa`, { line: 403, column: 8 }],
  ["cards", `${"size 1\n".repeat(400)}size 2\nAa Za`, { line: 402, column: 4 }],
])("finds a fault late in a file of %s at once, lazily too", (_name, text, place) => {
  for (const read of [parse, parseLazily])
    expect(() => read(text)).toThrow(expect.objectContaining({ caseNumber: 401, ...place }));
});

it("refuses more than a million puzzles of cards", { tags: ["long"] }, () => {
  expect(() => parseLazily("size 1\n".repeat(1_000_001))).toThrow(
    expect.objectContaining({ line: 1_000_001, message: expect.stringContaining("1,000,000") }),
  );
});
