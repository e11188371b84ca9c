import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { entryPoints } from "./entry-points.js";

const runs = (source, more = {}) => ({ source: join(source), command: [], ...more });
const chosen = (sources) =>
  entryPoints(sources)
    .map(({ source }) => source)
    .sort();

it.each([
  ["two programs", [runs("a.py"), runs("main.py")], ["a.py", "main.py"]],
  ["a helper that can be run too", [runs("a.py", { uses: ["b.py"] }), runs("b.py")], ["a.py"]],
  ["a helper that nothing uses", [runs("a.py"), runs("b.py", { isIdle: true })], ["a.py"]],
  [
    "main, which another imports",
    [runs("a.py", { uses: ["main.py"] }), runs("main.py")],
    ["a.py", "main.py"],
  ],
  [
    "main and a helper that imports it",
    [runs("a.py", { uses: ["main.py"] }), runs("main.py", { uses: ["a.py"] })],
    ["main.py"],
  ],
  [
    "two that use each other",
    [runs("a.py", { uses: ["b.py"] }), runs("b.py", { uses: ["a.py"] }), runs("c.py")],
    ["a.py", "b.py", "c.py"],
  ],
  [
    "tests",
    [
      runs("a.py"),
      runs("test_a.py", { uses: ["a.py"] }),
      runs("ATest.java"),
      runs("tests/b.py"),
      runs("a.test.js"),
    ],
    ["a.py"],
  ],
  ["a test called test", [runs("a.py"), runs("test.py", { uses: ["a.py"] })], ["a.py"]],
  ["a solution called test", [runs("a.py"), runs("test.cpp")], ["a.py", "test.cpp"]],
  [
    "names that are no tests",
    [runs("a.py"), runs("contest.py"), runs("Fastest.java"), runs("testing.c")],
    ["Fastest.java", "a.py", "contest.py", "testing.c"],
  ],
  ["a broken program", [runs("a.c"), { source: "b.c", error: "" }], ["a.c", "b.c"]],
  ["no main function", [{ source: "a.c" }], []],
])("finds the programs among %s", (_, sources, entries) => expect(chosen(sources)).toEqual(entries));

it("finds some program if any source can be run, the same in any order and in any folder", () => {
  const name = fc.constantFrom(
    "a.py",
    "b.py",
    "main.py",
    "test.py",
    "test_a.py",
    join("tests", "c.py"),
    "__main__.py",
  );
  const source = fc.record({
    source: name,
    command: fc.constant([]),
    isIdle: fc.boolean(),
    uses: fc.array(name, { maxLength: 2 }),
  });
  const sources = fc.uniqueArray(source, { selector: (each) => each.source, minLength: 1 });
  const property = fc.property(sources, fc.constantFrom("src", "test", "main"), (all, parent) => {
    const inParent = (path) => join(parent, path);
    const moved = all
      .toReversed()
      .map((each) => ({ ...each, source: inParent(each.source), uses: each.uses.map(inParent) }));
    expect(chosen(all)).not.toEqual([]);
    expect(chosen(moved)).toEqual(chosen(all).map(inParent));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
