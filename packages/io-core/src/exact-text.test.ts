import { describe, expect, it } from "vitest";
import { findDifference, readCases, validateExactly } from "./index.js";

describe("findDifference", () => {
  it.each([
    ["a\nb\r\n", "a\nb\n", 2, /end of the line.*carriage return/],
    ["a\nb\n", "a\n\nb\n", 2, /empty line.*"b"/],
    ["\na\n", "a\n", 1, /"a".*empty line/],
    ["a\tb", "a b", 1, /a space.*a tab/],
    ["a\u00a0b", "a b", 1, /no-break space/],
    ["\ufeffa", "a", 1, /byte order mark/],
    ["a\nb", "a\nb\n", 2, /^the last line has no newline at its end$/],
    ["a\nmore words", "a\n", 2, /end of the file.*"more"$/],
    [`a${"x".repeat(99)}`, "a", 1, /"x{40}…"$/],
  ])("names where %j strays from %j", (text, exact, line, words) => {
    expect(findDifference(text, exact)).toEqual({ line, reason: expect.stringMatching(words) });
  });

  it("can let empty lines be missing, and nothing else", () => {
    const differs = (text) => findDifference(text, "a\n\nbc\n", true) !== undefined;
    expect(["a\n\nbc\n", "a\nbc\n"].map(differs)).toEqual([false, false]);
    expect(["abc\n", "a\nbc", "a\nc\n", "a\n\n\nbc\n"].map(differs)).toEqual([true, true, true, true]);
  });
});

describe("validateExactly", () => {
  const read = (text) =>
    readCases(text, 9, (scanner) => [scanner.integer("x", 0, 99), scanner.integer("y", 0, 99)]);
  const write = (pairs) => `${pairs.length}\n${pairs.map((pair) => `${pair.join(" ")}\n`).join("\n")}`;

  it("accepts the exact text, and counts its cases", () => {
    expect(validateExactly("2\n1 2\n\n3 4\n", read, write)).toEqual({
      ok: true,
      message: expect.stringMatching(/^2 .*cases/),
    });
    expect(validateExactly("2\n1 2\n3 4\n", read, write, true).ok).toBe(true);
  });

  it.each([
    ["2\n1 2\n3 4\n", 3, "empty line"],
    ["12 2\n", 1, "number of cases"],
    ["1\n1 x\n", 2, '"x"'],
    ["1\n1 02\n", 2, '"02"'],
  ])("rejects %j", (text, line, words) => {
    expect(validateExactly(text, read, write)).toMatchObject({
      ok: false,
      fault: "format",
      line,
      reason: expect.stringContaining(words),
    });
  });
});
