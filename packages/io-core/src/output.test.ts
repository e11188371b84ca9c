import { expect, it } from "vitest";
import {
  counted,
  encodeChunks,
  encodeJsonLines,
  grouped,
  joinChunks,
  printable,
  quote,
  svgDocument,
  svgElement,
  svgParagraph,
  svgText,
} from "./index.js";

it("splits long output into chunks and loses nothing", () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `${index}\n`);
  const chunks = [...encodeChunks(lines, String)];
  expect(chunks.length).toBeGreaterThan(1);
  expect(chunks.length).toBeLessThan(10);
  expect([...encodeChunks([], String)]).toEqual([]);
  expect(joinChunks(chunks)).toBe(lines.join(""));
});

it("groups digits as the English locale does", () => {
  for (const value of [0, 999, 1000, -1234567, 1e15])
    expect(grouped(value)).toBe(value.toLocaleString("en-US"));
});

it("keeps markup out of pictures", () => {
  expect(svgText({ id: '"><a' }, "<script>&")).toBe(
    '<text id="&#34;&#62;&#60;a">&#60;script&#62;&#38;</text>',
  );
});

it("writes elements with rounded numbers, and leaves out what is undefined", () => {
  expect(svgElement("rect", { x: 1 / 3, y: undefined, fill: "red" })).toBe('<rect x="0.33" fill="red"/>');
  expect(svgElement("g", {}, "<g/>")).toBe("<g><g/></g>");
  expect(svgText({}, "it's\uffff\0")).toBe("<text>it&#39;s\ufffd\\u{0}</text>");
});

it("makes a whole picture with a title, on paper that covers it", () => {
  const svg = svgDocument(10.2, 20.5, "a<b", "<g/>");
  expect(svg).toMatch(
    /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="0 0 11 21" width="11" height="21" role="img"/,
  );
  expect(svg).toMatch(
    /><title>a&#60;b<\/title><rect width="100%" height="100%"[^>]* fill="#fff"\/><g\/><\/svg>\n$/,
  );
  expect(svgDocument(1, 1, "", "", "none")).toContain('fill="none"');
});

it("numbers JSON lines from the first case, and vets each answer", () => {
  const answers = [{ status: "a" }, { status: "b" }];
  expect(joinChunks(encodeJsonLines(answers))).toBe('{"case":1,"status":"a"}\n{"case":2,"status":"b"}\n');
  const vetted = [];
  expect(joinChunks(encodeJsonLines(answers, 7, (answer) => vetted.push(answer)))).toContain('{"case":8,');
  expect(vetted).toEqual(answers);
});

it("counts things", () => {
  expect([0, 1, 1200].map((count) => counted(count, "case"))).toEqual(["0 cases", "1 case", "1,200 cases"]);
});

it("quotes a user's text visibly, and cuts it at 40 characters", () => {
  expect(printable("é\ta\x1b\u200b\u2028\ud800")).toBe("é a\\u{1b}\\u{200b}\\u{2028}\\u{d800}");
  expect([40, 41].map((length) => quote("x".repeat(length)))).toEqual([
    `"${"x".repeat(40)}"`,
    `"${"x".repeat(40)}…"`,
  ]);
});

it("breaks a paragraph at spaces, and inside a word that no line holds", () => {
  const { body, height } = svgParagraph({ x: 1, y: 0, width: 60, size: 10 }, "one two three <abcdefghijklm");
  expect([...body.matchAll(/y="(\d+)"[^>]*>([^<]*)/g)].map(([, y, line]) => `${y} ${line}`)).toEqual([
    "10 one two",
    "24 three",
    "38 &#60;abcdefghi",
    "52 jklm",
  ]);
  expect([height, svgParagraph({ x: 0, y: 0, width: 60 }, "").height]).toEqual([56, 0]);
});
