import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeError, InputError, MAX_FILE_BYTES, openText, readCases, Scanner } from "./index.js";

const readPairs = (text) =>
  readCases(text, 5, (scanner) => {
    const pair = [scanner.integer("a width", 0, 999), scanner.integer("a height", 0, 999)];
    scanner.endLine("two numbers");
    return pair;
  });

function errorOf(text) {
  try {
    readPairs(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("the text was accepted");
}

describe("readCases", () => {
  it("reads the same numbers however the file was saved", () => {
    const pairs = fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { minLength: 1, maxLength: 5 });
    const gap = fc.constantFrom(" ", "\t", "\u00a0", "\u202f", "\u2007", ",", "; ", "  ");
    const lineEnd = fc.constantFrom("\n", "\r\n", "\r", " \n\n", "\x85", "\u2028", "\u2029", ",,\r\n");
    const property = fc.property(
      pairs,
      gap,
      lineEnd,
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      (cases, between, end, bom, counted, last) => {
        const lines = [...(counted ? [cases.length] : []), ...cases.map((pair) => pair.join(between))];
        expect(readPairs((bom ? "\ufeff" : "") + lines.join(end) + (last ? end : ""))).toEqual(cases);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("throws nothing but InputError", () => {
    const text = fc.string({ unit: fc.constantFrom(..."0129 \n\r-.,x\0\ufeff") });
    const property = fc.property(text, (input) => {
      try {
        return readPairs(input).length > 0;
      } catch (error) {
        return error instanceof InputError && !describeError(error, "f").includes("\0");
      }
    });
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });

  it.each([
    ["", 1, 1, "the input is empty"],
    ["My floors\n1 2", 1, 1, "title"],
    ["1\n1 two", 2, 3, 'a height as a whole number, found "two"'],
    ["1\r\n1 2.5", 2, 3, 'found "2.5"'],
    ["1\n1 -2", 2, 3, "(0 to 999), found -2"],
    [`1\n1 ${"9".repeat(400)}`, 2, 3, "(0 to 999)"],
    ["1\n1\n2", 2, 2, "found the end of the line"],
    ["1\n1 2 3", 2, 5, "expected the line to end"],
    ["2\n1 2\n", 3, 1, "promises 2 cases, but the file ends after 1"],
    ["1\n1 2\n3 4", 3, 1, "follows the last one"],
    ["6\n", 1, 1, "(1 to 5)"],
    ["1 1\n".repeat(6), 6, 1, "at most 5 cases"],
    ["1\0\n\0", 1, 1, "UTF-16"],
  ])("places the fault in %j", (text, line, column, words) => {
    expect(errorOf(text)).toMatchObject({ line, column, message: expect.stringContaining(words) });
  });
});

describe("a count line", () => {
  it("is known by standing alone, whatever surrounds it", () => {
    expect(readPairs("\n , 1;;\n3 4")).toEqual([[3, 4]]);
    for (const first of ['"1"', "+1", "-1"]) expect(errorOf(`${first}\n3 4`).message).not.toContain("title");
    expect(errorOf(" Week 1 \n3 4").message).toContain('"Week 1"');
  });

  it("is blamed only if there is one", () => {
    expect(errorOf("2\n1 2\n").caseNumber).toBe(2);
    expect(errorOf("1\n1 2\n3 4")).toMatchObject({
      caseNumber: undefined,
      reason: expect.stringMatching(/count line.*1 case.*"3"/),
    });
  });
});

it("opens only text, of up to 256 MiB", () => {
  expect(MAX_FILE_BYTES).toBe(268_435_456);
  expect(() => openText(Buffer.from("1"))).toThrow("string");
  expect(() => openText("1".repeat(MAX_FILE_BYTES + 1))).toThrow("256 MiB");
});

describe("Scanner", () => {
  const failure = (read) => {
    try {
      return read();
    } catch ({ reason, line, column, length, lineText }) {
      return { reason, line, column, length, lineText };
    }
  };

  it("reads the rest of a line as one word, which an error then marks", () => {
    const scanner = new Scanner("first\r\nkey  a, b \nlast");
    scanner.word("");
    scanner.nextLine();
    expect([scanner.word(""), scanner.restOfLine()]).toEqual(["key", "a, b"]);
    expect(failure(() => scanner.fail("no"))).toEqual({
      reason: "no",
      line: 2,
      column: 6,
      length: 5,
      lineText: "key  a, b ",
    });
    expect([scanner.hasWord(), scanner.nextLine(), scanner.restOfLine(), scanner.nextLine()]).toEqual([
      false,
      true,
      "last",
      false,
    ]);
  });

  it("counts every kind of line end once", () => {
    const scanner = new Scanner("\n\r \r\n\n\nx");
    expect([scanner.nextLine(), scanner.line]).toEqual([true, 6]);
  });

  it("parts words at commas only if asked to", () => {
    expect([true, false].map((punctuation) => new Scanner("a,b;c d", punctuation).word(""))).toEqual([
      "a",
      "a,b;c",
    ]);
  });

  it("reads whole numbers to both ends of their range, and nothing like one", () => {
    const read = (word) => failure(() => new Scanner(`${word} 1`).integer("a step", -12, 12));
    expect(["-12", "12", "007", "-0"].map(read)).toEqual([-12, 12, 7, 0]);
    for (const word of ["-13", "13"])
      expect(read(word)).toMatchObject({
        length: word.length,
        reason: expect.stringMatching(`-12 to 12.* ${word}$`),
      });
    for (const word of ["1/", "1:", "x1", "1e1", "-", "--1"])
      expect(read(word).reason).toMatch(`whole number, found "${word}"`);
    expect(read("9".repeat(99)).reason.length).toBeLessThan(99);
    expect(failure(() => new Scanner("0").integer("a side", 1, 9)).reason).toContain("1 to 9");
  });

  it("ends a word of any length at the same characters", () => {
    const enders = " \t\n\r,;\x85\xa0\u2007\u2028\u2029\u202f";
    const characters = [...Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)), ...enders];
    for (const length of [1, 31, 32, 33, 34, 500]) {
      const head = "x".repeat(length);
      const words = characters.map((character) => new Scanner(`${head}${character}yz next`).word(""));
      expect(words).toEqual(characters.map((each) => (enders.includes(each) ? head : `${head}${each}yz`)));
      expect(new Scanner(head).word("")).toBe(head);
      expect(new Scanner(`${head},y next`, false).word("")).toBe(`${head},y`);
    }
  });

  it("says what was missing at the end of a line, and of the text", () => {
    const scanner = new Scanner("a \n");
    scanner.word("");
    expect(failure(() => scanner.word("a pattern"))).toMatchObject({
      reason: expect.stringMatching(/a pattern.*end of the line/),
      column: 3,
      length: 1,
    });
    expect(failure(() => scanner.expectLine("a row"))).toMatchObject({
      reason: expect.stringMatching(/a row.*end of the file/),
      line: 2,
    });
  });
});

describe("describeError", () => {
  it("shows the line and marks the word", () => {
    expect(describeError(errorOf("2\n1 2\n3 four\n"), "in.txt")).toBe(
      'in.txt:3:3: case 2: expected a height as a whole number, found "four"\n  3 four\n    ^^^^',
    );
  });

  it("keeps control characters and long lines away from the terminal", () => {
    const shown = describeError(errorOf(`1\n1${" ".repeat(5000)}\x1b[2J`), "in.txt");
    expect(shown).not.toContain("\x1b");
    expect(shown.length).toBeLessThan(400);
  });
});

it.each([
  ["\r\r\n", 2],
  ["\r\r\r\n", 2],
  ["\r\r\n\r\r\n", 3],
  ["\r\r", 3],
  ["\r\r \n", 4],
  ["\r\u2028", 3],
])("finds the word after %j on line %i, in column 1", (end, line) => {
  const scanner = new Scanner(`one${end}two`);
  scanner.word("");
  scanner.nextLine();
  expect([scanner.word(""), scanner.line, scanner.lineText()]).toEqual(["two", line, "two"]);
});

it("reads plain numbers in bulk as it would one by one, and stops before anything else", () => {
  const piece = fc.constantFrom(
    "1",
    "20",
    "007",
    "99",
    "4294967301",
    " ",
    " ",
    " ",
    "\n",
    "\r",
    "\t",
    ",",
    "x",
    "-",
  );
  fc.assert(
    fc.property(fc.array(piece), fc.nat(5), (pieces, most) => {
      const bulk = new Scanner(pieces.join(""));
      const single = new Scanner(pieces.join(""));
      const values = [];
      expect(bulk.plainIntegers(values, 0, most, (value) => value !== 99)).toBe(values.length);
      expect(values).toEqual(values.map(() => single.integer("a number", 0, 1e9)));
      expect(bulk).toEqual(single);
      expect([bulk.position, values.length <= most, values.includes(99)]).toEqual([
        single.position,
        true,
        false,
      ]);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(new Scanner("4 5 6\n7\n").plainIntegers([], 0, 9, () => true)).toBe(3);
});
