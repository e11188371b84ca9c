import { expect, it } from "vitest";
import { encodeChunks, findDifference, grouped, joinChunks, Random, svgText } from "./index.js";

it("splits long output into chunks and loses nothing", () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `${index}\n`);
  const chunks = [...encodeChunks(lines, String)];
  expect(chunks.length).toBeGreaterThan(1);
  expect(joinChunks(chunks)).toBe(lines.join(""));
});

it("groups digits as the English locale does", () => {
  for (const value of [0, 999, 1000, -1234567, 1e15])
    expect(grouped(value)).toBe(value.toLocaleString("en-US"));
});

it("names the first difference from the exact text", () => {
  expect(findDifference("a\nb\r\n", "a\nb\n")).toEqual({
    line: 2,
    reason: expect.stringContaining("carriage return"),
  });
  expect(findDifference("a\nb\n", "a\n\nb\n")?.reason).toContain("expected an empty line");
  expect(findDifference("a\nb\n", "a\n\nb\n", true)).toBeUndefined();
});

it("keeps markup out of pictures", () => {
  expect(svgText({ id: '"><a' }, "<script>&")).toBe(
    '<text id="&#34;&#62;&#60;a">&#60;script&#62;&#38;</text>',
  );
});

it("shuffles evenly, and repeats for a seed", () => {
  const random = new Random(1);
  const counts = new Map();
  for (let draw = 0; draw < 6000; draw++) {
    const key = random.permutation(3).join("");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  expect(new Random(5).permutation(20)).toEqual(new Random(5).permutation(20));
  expect(new Random(5).permutation(20)).not.toEqual(new Random(5, 1).permutation(20));
});
