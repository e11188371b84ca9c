// What every `Problem` promises. Each problem's package runs this on its own.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

/** The cases here are small enough to be settled, so no test needs a clock. */
const TO_THE_END = { seconds: Infinity };
const JUNK = [undefined, null, 7, "text", [], {}, NaN];

const textOf = (chunks) => Buffer.concat([...chunks]).toString();
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Copies of `value` in which one field is junk. */
const spoiled = (value) =>
  Object.keys(value).flatMap((key) => JUNK.map((junk) => ({ ...value, [key]: junk })));

/** A library has no command line, so its messages name no flag. */
const FLAGLESS = expect.not.stringMatching(/(^|\s)--[a-z]/);
const INPUT_ERROR = expect.objectContaining({ name: "InputError", message: FLAGLESS });
const REJECTION = expect.objectContaining({ ok: false, message: FLAGLESS });

/** Whatever `use` makes of junk, it is never a crash. */
function expectNoCrash(use) {
  try {
    use();
  } catch (error) {
    expect(error).toEqual(INPUT_ERROR);
  }
}

export function describeContract(problem) {
  const { parse, formatInput, validate, generate, solve, solveText, format, formatJson } = problem;
  const { parseAnswers, check, checkText, checkCases, renderSvg, renderText } = problem;
  // Made inside the tests, so that a fault here fails a test and not the file.
  const example = () => frozen(parse(problem.example)[0]);
  const solved = () => {
    const puzzles = frozen([example(), ...generate({ size: 3, count: 8, seed: 1 })]);
    const answers = frozen(puzzles.map((puzzle) => solve(puzzle, TO_THE_END)));
    return { puzzles, answers, input: formatInput(puzzles), output: textOf(format(answers)) };
  };

  describe(`${problem.name} as a Problem`, () => {
    it("says what a puzzle looks like, when it is given something else", () => {
      for (const junk of [
        ...JUNK,
        [
          [1, 2],
          [3, 4],
        ],
        problem.parse(problem.example),
      ])
        expect(() => problem.solve(junk)).toThrow(/^expected one puzzle, such as \{.*\}, found/);
    });

    it("is named after its package, and says what it is", () => {
      expect(JSON.parse(readFileSync("package.json", "utf8")).name).toBe(`@gridwright/${problem.name}`);
      for (const words of [problem.title, problem.summary, problem.goal]) expect(words).toMatch(/^\S.*\S$/);
    });

    it("has a valid example with a solution", () => {
      expect(validate(problem.example).ok).toBe(true);
      expect(parse(problem.example).map((puzzle) => solve(puzzle, TO_THE_END).status)).toEqual(["solved"]);
    });

    it("generates valid input, the same for a seed", () => {
      const text = formatInput(generate({ seed: 5, count: 10 }));
      expect(validate(text).ok).toBe(true);
      expect(parse(text)).toHaveLength(10);
      expect(formatInput(generate({ seed: 5, count: 10 }))).toBe(text);
      expect(formatInput(generate({ seed: 6, count: 10 }))).not.toBe(text);
      expect(generate({ size: [3, 3], count: 2 })).toEqual(generate({ size: 3, count: 2, seed: 0 }));
    });

    it("reads input as people save it, and validates only the exact form", () => {
      const text = formatInput(generate({ count: 3 }));
      for (const form of [
        `\ufeff${text}`,
        text.replaceAll("\n", "\r\n"),
        text.replaceAll(" ", "\t"),
        text.replace(/.*\n/, ""),
        text.trimEnd(),
      ]) {
        expect(formatInput(parse(form))).toBe(text);
        expect(validate(form)).toEqual(REJECTION);
      }
    });

    it("refuses bad input, and says on which line", () => {
      for (const bad of ["", `?\n${problem.example}`, `${problem.example}7`, problem.example.slice(0, 4)]) {
        for (const read of [parse, solveText, (text) => checkText(text, "")]) {
          expect(() => read(bad)).toThrow(INPUT_ERROR);
          expect(() => read(bad)).toThrow(expect.objectContaining({ line: expect.any(Number) }));
        }
        expect(validate(bad)).toEqual(REJECTION);
      }
    });

    it("accepts its own answers, as objects and as text", () => {
      const { puzzles, answers, input, output } = solved();
      for (const [index, puzzle] of puzzles.entries()) expect(check(puzzle, answers[index]).ok).toBe(true);
      expect(checkText(input, output).ok).toBe(true);
      expect(checkText(input, solveText(input, TO_THE_END)).ok).toBe(true);
    });

    it("solves a batch in order, reports its progress, and can be cancelled", async () => {
      const { puzzles, input } = solved();
      const heard = [];
      const onProgress = ({ finished }) => heard.push(finished);
      const all = await problem.solveAll(puzzles, { ...TO_THE_END, onProgress });
      expect(checkText(input, textOf(format(all))).ok).toBe(true);
      expect([heard, heard.at(-1)]).toEqual([heard.toSorted((a, b) => a - b), puzzles.length]);
      const large = generate({ size: 8, count: 3 });
      for (const cancelled of [{ signal: AbortSignal.abort() }, { shouldStop: () => true }]) {
        const answers = await problem.solveAll(large, { ...TO_THE_END, ...cancelled });
        expect(answers).toHaveLength(3);
        for (const [index, answer] of answers.entries())
          expect(answer.status === "unknown" || check(large[index], answer).ok).toBe(true);
      }
      expect(await problem.solveAll([])).toEqual([]);
      await expect(problem.solveAll([{}])).rejects.toEqual(INPUT_ERROR);
    });

    it("reads answers back from text, right or wrong", () => {
      const { puzzles, output } = solved();
      expect(textOf(format(parseAnswers(puzzles, output)))).toBe(output);
      const wrong = textOf(format([{ status: "impossible" }]));
      expect(parseAnswers([example()], wrong)).toEqual([{ status: "impossible" }]);
      for (const bad of ["", "?", `${output}?`, undefined])
        expect(() => parseAnswers(puzzles, bad)).toThrow(INPUT_ERROR);
      expect(() => parseAnswers([{}], output)).toThrow(INPUT_ERROR);
    });

    it("rejects a false no, and output that is cut short or runs on", () => {
      const { input, output } = solved();
      const no = { status: "impossible" };
      expect(check(example(), no)).toMatchObject({ ok: false, fault: "answer" });
      expect(checkText(problem.example, textOf(format([no])))).toMatchObject({
        ok: false,
        fault: "answer",
        caseNumber: 1,
        line: 1,
      });
      for (const bad of ["", output.slice(0, output.length / 2), `${output}?`, "\0\x1b[2J"]) {
        expect(checkText(input, bad)).toEqual(REJECTION);
        expect(checkText(input, bad).message).not.toMatch(/\p{Cc}/u);
      }
      expect(checkText(input, `${output} `).message).toEqual(FLAGLESS);
    });

    it("judges every case, past a wrong or unreadable one", () => {
      const { puzzles, answers, output } = solved();
      const oksOf = (text) => checkCases(puzzles, text).map(({ ok }) => ok);
      expect(textOf(format(checkCases(puzzles, output).map(({ answer }) => answer)))).toBe(output);
      expect(oksOf(output)).not.toContain(false);
      const at = answers.findIndex(({ status }, index) => index > 0 && status === "solved");
      const onlyThatFails = puzzles.map((_, index) => index !== at);
      expect(oksOf(textOf(format(answers.with(at, { status: "impossible" }))))).toEqual(onlyThatFails);
      const end = textOf(format(answers.slice(0, at + 1))).trimEnd().length;
      expect(oksOf(`${output.slice(0, end - 1)}?${output.slice(end)}`)).toEqual(onlyThatFails);
      expect(oksOf(textOf(format(answers.slice(0, 3))))).toEqual(puzzles.map((_, index) => index < 3));
      expect(oksOf(`${output}?`)).toEqual(puzzles.map((_, index) => index < puzzles.length - 1));
      expect(() => checkCases(puzzles, undefined)).toThrow(INPUT_ERROR);
      expect(() => checkCases([{}], output)).toThrow(INPUT_ERROR);
    });

    it("accepts every case exactly when it accepts the file, whatever the damage", () => {
      const puzzles = generate({ size: 2, count: 4, seed: 3 });
      const input = formatInput(puzzles);
      const output = solveText(input, TO_THE_END);
      for (let at = 0; at <= output.length; at++) {
        for (const [lost, added] of [
          [1, ""],
          [1, " "],
          [0, "\n"],
          [0, " "],
          [0, "\r"],
          [1, "1"],
          [1e9, ""],
        ]) {
          const damaged = output.slice(0, at) + added + output.slice(at + lost);
          const verdicts = checkCases(puzzles, damaged);
          expect([damaged, verdicts.length, verdicts.every(({ ok }) => ok)]).toEqual([
            damaged,
            4,
            checkText(input, damaged).ok,
          ]);
        }
      }
    });

    it("draws a wrong answer with the reason", () => {
      const no = { status: "impossible" };
      const verdict = check(example(), no);
      for (const render of [renderSvg, renderText])
        expect(render(example(), no, { verdict })).toContain("Wrong: ");
    });

    it("numbers its JSON lines, which are answers too", () => {
      const { puzzles, answers } = solved();
      const linesFrom = (firstCase) =>
        textOf(formatJson(answers, firstCase))
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line));
      expect(linesFrom()).toMatchObject(answers.map(({ status }, index) => ({ case: index + 1, status })));
      expect(linesFrom(7)[1].case).toBe(8);
      for (const [index, line] of linesFrom().entries()) expect(check(puzzles[index], line).ok).toBe(true);
    });

    it("judges and reads its own JSON as it does contest output", () => {
      const { puzzles, answers, input, output } = solved();
      const json = textOf(formatJson(answers));
      for (const form of [json, `\ufeff${json.replaceAll("\n", "\r\n\r\n")}`, json.trimEnd()]) {
        expect(checkText(input, form)).toEqual(checkText(input, output));
        expect(checkCases(puzzles, form)).toEqual(checkCases(puzzles, output));
        expect(parseAnswers(puzzles, form)).toEqual(parseAnswers(puzzles, output));
      }
    });

    it("blames a wrong or damaged line of JSON on its own case", () => {
      const { puzzles, answers, input } = solved();
      const lines = textOf(formatJson(answers)).split("\n");
      const at = answers.findIndex(({ status }, index) => index > 0 && status === "solved");
      for (const bad of [
        '{"status":"impossible"}',
        '{"status":"solved"}',
        lines[at].slice(0, -1),
        // The answer to a case of another shape.
        lines[0],
      ]) {
        const json = lines.with(at, bad).join("\n");
        expect(checkText(input, json)).toMatchObject({ ok: false, caseNumber: at + 1, line: at + 1 });
        const verdicts = checkCases(puzzles, json);
        expect(verdicts.map(({ ok }) => ok)).toEqual(puzzles.map((_, index) => index !== at));
        expect(renderText(puzzles[at], verdicts[at].answer, { verdict: verdicts[at] })).toBeTypeOf("string");
      }
      for (const bad of [lines.slice(0, 2), [...lines, lines[0]]])
        expect(checkText(input, bad.join("\n"))).toMatchObject({ ok: false, fault: "format" });
    });

    it.each([structuredClone, throughJson])("takes copies of puzzles and answers, by %o", (copy) => {
      const { puzzles, answers } = solved();
      for (const write of [format, formatJson])
        expect(textOf(write(copy(answers)))).toBe(textOf(write(answers)));
      for (const [index, puzzle] of puzzles.entries()) {
        for (const use of [check, renderSvg, renderText])
          expect(use(copy(puzzle), copy(answers[index]))).toEqual(use(puzzle, answers[index]));
      }
    });

    it("draws a puzzle with and without its answer, in colour only if asked", () => {
      const puzzle = example();
      const answer = solve(example(), TO_THE_END);
      for (const render of [renderSvg, renderText]) expect(render(puzzle, answer)).not.toBe(render(puzzle));
      expect(renderSvg(puzzle, answer)).toMatch(/^<svg .*<\/svg>\n$/);
      expect(renderText(puzzle, answer)).not.toContain("\x1b");
      expect(renderText(puzzle, answer, { color: true })).toContain("\x1b");
    });

    it("gives a right answer or none when it is stopped, and lets shouldStop solve", () => {
      const [other] = generate({ size: 4, count: 1 });
      const stopped = solve(example(), { shouldStop: () => true });
      expect(stopped.status === "unknown" || check(example(), stopped).ok).toBe(true);
      const shouldStop = () => solve(other, { seconds: 1e-9 }) === undefined;
      expect(check(example(), solve(example(), { seconds: Infinity, shouldStop })).ok).toBe(true);
    });

    it("rejects what is no answer, and writes or draws none of it", () => {
      const answer = solve(example(), TO_THE_END);
      for (const bad of [
        // A list is an answer to rotation: its moves alone.
        ...JUNK.filter((junk) => !Array.isArray(junk)),
        [7],
        { status: "solved" },
        { status: "maybe" },
        { ...answer, status: "maybe" },
      ]) {
        expect(check(example(), bad)).toEqual(REJECTION);
        for (const write of [format, formatJson]) expect(() => textOf(write([bad]))).toThrow(INPUT_ERROR);
        for (const render of bad ? [renderSvg, renderText] : [])
          expect(() => render(example(), bad)).toThrow(INPUT_ERROR);
      }
      for (const bad of spoiled(answer)) {
        expect(check(example(), bad)).toHaveProperty("ok");
        for (const render of [renderSvg, renderText]) expectNoCrash(() => render(example(), bad));
      }
    });

    it("throws nothing but InputError for a bad puzzle or option", () => {
      const uses = [
        (puzzle) => solve(puzzle, { seconds: 0 }),
        (puzzle) => check(puzzle, { status: "impossible" }),
        renderSvg,
        renderText,
      ];
      for (const use of uses) {
        for (const bad of JUNK) expect(() => use(bad)).toThrow(INPUT_ERROR);
        for (const bad of spoiled(example())) expectNoCrash(() => use(bad));
      }
      for (const bad of [
        { seed: -1 },
        { count: 0 },
        { size: 0 },
        { size: [3] },
        { size: "3" },
        { size: NaN },
      ])
        expect(() => generate(bad)).toThrow(INPUT_ERROR);
      for (const bad of spoiled({ seconds: 0 }))
        expectNoCrash(() => solve(generate({ size: 3, count: 1 })[0], bad));
    });
  });
}
