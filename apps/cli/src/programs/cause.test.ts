import fc from "fast-check";
import { expect, it } from "vitest";
import { causeOfCompileError, causeOfCrash } from "./cause.js";

// The real runtimes and compilers are asked in languages.test.ts.
const CRASHES = [
  ['Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: 3', "KeyError: 3"],
  ["a.js:1\nnull.x\n\nTypeError: no x\n    at a.js:1:6\n\nNode.js v20.0.0", "TypeError: no x"],
  [
    'Exception in thread "main" java.lang.StackOverflowError\n\tat A.f(A.java:2)\n\tat A.f(A.java:2)',
    "java.lang.StackOverflowError at A.f(A.java:2)",
  ],
  [
    "thread 'main' panicked at a.rs:1:2:\nno belts\nnote: run with RUST_BACKTRACE=1",
    "panicked at a.rs:1:2: no belts",
  ],
  ["I give up", "I give up"],
];

it("finds the fault after whatever else a program wrote", () => {
  const remarks = fc.array(fc.oneof(fc.stringMatching(/^[a-z =\d]*$/), fc.constant("Error: none so far")));
  const property = fc.property(
    remarks,
    fc.constantFrom(...CRASHES.slice(0, -1)),
    fc.constantFrom("\n", "\r\n"),
    (lines, [errors, cause], end) => {
      expect(causeOfCrash(`${[...lines, errors].join("\n")}\n`.replaceAll("\n", end))).toBe(cause);
    },
  );
  fc.assert(property, { seed: 1 });
});

it.each(CRASHES)("reads %j", (errors, cause) => expect(causeOfCrash(errors)).toBe(cause));

it("always gives one short line that is safe for a terminal", () => {
  const text = fc.array(
    fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\n", "\x1b[2J", "error: ", "x".repeat(500))),
  );
  const property = fc.property(text, (parts) => {
    for (const cause of [causeOfCrash, causeOfCompileError])
      expect(cause(parts.join(""))).toMatch(/^\P{Cc}{0,201}$/u);
  });
  fc.assert(property, { seed: 1 });
});
