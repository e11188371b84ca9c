// What every `Contest` promises. Each problem's package runs this on its own.
import { describe, expect, it } from "vitest";

/**
 * `program(quirks)` is a contestant's program, from cases to output. `mistakes` names each set of quirks that makes
 * it wrong. `random` is a seeded `Random`. Returns a function that gives the test set's files, which are slow to make.
 */
export function describeContest(problem, contest, { program, mistakes, random }) {
  const { formatInput, validate, checkCases } = problem;
  let cached = null;
  const files = () => {
    cached ??= [...contest.testSet()];
    return cached;
  };
  // Most mistakes change nothing in most files, so an output that has passed is not judged again.
  const passed = new Map();
  const fails = (quirks) => (file) => {
    const output = program(quirks, file.puzzles);
    if (passed.get(file) === output) return false;
    const isRight = checkCases(file.puzzles, output).every(({ ok }) => ok);
    if (isRight && !passed.has(file)) passed.set(file, output);
    return !isRight;
  };

  describe("the test set", () => {
    it("is valid input under names that a judge takes, with no file twice, and the same each time", () => {
      const texts = files().map(({ puzzles }) => formatInput(puzzles));
      const names = files().map(({ group, name }) => `${group}/${name}`);
      for (const [index, text] of texts.entries()) {
        expect(validate(text), names[index]).toMatchObject({ ok: true });
        expect(names[index]).toMatch(/^[a-z]+\/[a-z0-9-]+$/);
      }
      expect([new Set(names).size, new Set(texts).size]).toEqual([names.length, names.length]);
      expect([...new Set(files().map(({ group }) => group))].slice(0, 4)).toEqual([
        "tiny",
        "sample",
        "edge",
        "large",
      ]);
      const again = Array.from(
        contest.testSet(),
        ({ puzzles }, index) => formatInput(puzzles) === texts[index],
      );
      expect(again).not.toContain(false);
    });

    it("has right answers from the jury", () => {
      for (const { puzzles } of files().filter(({ group }) => group === "sample")) {
        const output = Buffer.concat([...problem.format(contest.solve(puzzles))]).toString();
        expect(problem.checkText(formatInput(puzzles), output)).toMatchObject({ ok: true });
      }
    });

    it("passes the program that the mistakes start from", { tags: ["long"] }, () => {
      expect(
        files()
          .filter(fails({}))
          .map(({ name }) => name),
      ).toEqual([]);
    });

    it.each(Object.entries(mistakes))("catches a program that %s", { tags: ["long"] }, (_name, quirks) => {
      // Any file will do, and those of few cases are the quickest to try.
      const fewestFirst = files().toSorted((a, b) => a.puzzles.length - b.puzzles.length);
      expect(fewestFirst.some(fails(quirks))).toBe(true);
    });
  });

  it("makes random files that are valid, and differ", () => {
    const texts = Array.from({ length: 12 }, () => formatInput(contest.randomFile(random)));
    for (const text of texts) expect(validate(text)).toMatchObject({ ok: true });
    expect(new Set(texts).size).toBe(texts.length);
  });

  it("shrinks a case to almost nothing, and never back to one that it has been", () => {
    for (const { puzzles } of files().filter(({ group }) => group === "edge")) {
      const seen = new Set();
      let text = "";
      for (let puzzle = puzzles.at(-1); puzzle; ) {
        text = formatInput([puzzle]);
        expect(seen).not.toContain(text);
        seen.add(text);
        const valid = [...contest.smaller(puzzle)].filter((each) => validate(formatInput([each])).ok);
        puzzle = valid.length > 0 ? random.pick(valid) : undefined;
      }
      expect(text.length).toBeLessThan(16);
    }
  });

  return files;
}
