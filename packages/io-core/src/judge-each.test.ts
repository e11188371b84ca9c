import { expect, it } from "vitest";
import { accept, judgeEachCase, reject } from "./index.js";

// A puzzle is how many ones its answer has.
const judge = {
  judge(count, scanner, index) {
    const words = Array.from({ length: count }, () => {
      scanner.expectLine("a digit");
      return scanner.integer("a digit", 0, 9);
    });
    return words.every((word) => word === 1)
      ? accept(`index ${index}`)
      : reject("answer", "not ones", scanner);
  },
  startsAnother: (_count, before) => before.at(-1) === "",
};
const messagesOf = (output) => judgeEachCase([1, 2, 1], output, judge).map(({ message }) => message);

it.each([
  ["1 1 1 1", ["index 0", "index 1", "index 2"]],
  ["1\n\n1\n\n1 1", ["index 0", "index 1", "index 2"]],
  ["2 1\n1 1", ["case 1, line 1: not ones", "index 1", "index 2"]],
  ["1 1 1 1 x", ["index 0", "index 1", 'case 3, line 1: "x" follows the last answer']],
  ["1 1 1 2 x", ["index 0", "index 1", "case 3, line 1: not ones"]],
  [
    "\n\n1\n\n1\n1\n1\n\n\n2",
    ["index 0", 'case 2, line 7: "1" follows the answer', "case 3, line 10: not ones"],
  ],
  ["1\r\n\r\nx\r\n\r\n1", ["index 0", expect.stringMatching(/^case 2, line 3: .*"x"/), "index 2"]],
  [
    "1\nx 1\n1",
    ["index 0", expect.stringMatching(/"x"/), expect.stringMatching(/^case 3: not judged.*case 2/)],
  ],
  [
    "x\n\n1 1\n\n1\n\n1\n\n1",
    [expect.stringMatching(/"x"/), ...Array(2).fill(expect.stringMatching(/case 1 on/))],
  ],
  ["1\n\n1\n\n1", ["index 0", expect.stringMatching(/^case 2, .*found the next answer$/), "index 2"]],
  ["1", ["index 0", ...Array(2).fill(expect.stringMatching(/an answer, found the end of the file/))]],
])("judges each case of %j", (output, messages) => {
  expect(messagesOf(output)).toEqual(messages);
});

it("refuses an output that is not text", () => {
  expect(() => messagesOf(undefined)).toThrow("as a string");
});
