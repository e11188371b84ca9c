import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { visit } from "../testing/model.js";
import { PASTED } from "./checks.js";
import { openDropped, openPuzzle } from "./intake.js";

const FLOOR = "1\n2 2 1 2 0 0\n";
const file = (name, text) => ({ name, text, asOutput: text });

it("takes a dropped output for one, even if it could be a rows-only board", async () => {
  const { workspace, checks } = await visit();
  openDropped(workspace, "check", [file("in.txt", "283145796"), file("out.txt", "3\n0 1 2\n0 2 1\n0 1 2\n")]);
  expect(checks.current.value).toMatchObject({ inputName: "in.txt", outputName: "out.txt" });
});

it("plays one puzzle, and takes an input with its output to Check", async () => {
  const { playground, workspace, games, checks } = await visit("#grinder");
  openDropped(workspace, "play", [file("one.txt", FLOOR)]);
  expect([playground.place.value, games.current.text]).toEqual(["play", FLOOR]);
  openDropped(workspace, "play", [file("out.txt", "R*\n"), file("in.txt", "1 2 0 1 0 0")]);
  expect([playground.place.value, checks.current.value]).toMatchObject([
    "check",
    { inputName: "in.txt", outputName: "out.txt" },
  ]);
});

it("tells a player what is wrong with a board, with no word of outputs", async () => {
  const { playground, workspace } = await visit();
  openDropped(workspace, "play", [file(PASTED, "1 2 3\n4 5 x\n7 8 9")]);
  expect(playground.notice.value).toEqual({
    text: expect.stringMatching(/^Pasted text cannot be read as a puzzle\. Line 2(?!.*(output|Check))/),
    isError: true,
  });
});

it.each(["0 9 9", "2 1 1", "0 1 x"])("judges an output with the bad move %s at its line", async (move) => {
  const { playground, workspace, checks, finish } = await visit("#rotation/check");
  checks.setInput("283145796");
  const output = `3\n0 1 1\n${move}\n1 2 2\n`;
  openDropped(workspace, "check", [file("out.txt", output)]);
  checks.judge();
  await finish();
  expect([checks.judgement.whole.line, playground.notice.value.isError]).toEqual([3, undefined]);
  checks.setOutput(output, "out.txt");
  expect(playground.notice.value).toBeUndefined();
});

it("lets a bad input that was taken for the output be put right, with the output as it was", async () => {
  const { playground, workspace, checks } = await visit("#grinder/check");
  openDropped(workspace, "check", [file("in.txt", FLOOR), file("out.txt", "R*\nRU\n")]);
  openDropped(workspace, "check", [file("bad.txt", "1\n2 2 9 9 9 9\n")]);
  playground.notice.value.action.run();
  expect([checks.current.value, checks.reading.fault.text]).toMatchObject([
    { inputName: "bad.txt", output: "R*\nRU\n" },
    expect.stringContaining("Line 2"),
  ]);
});

it("names the fault of a first file that is no input, and takes it for the output if told to", async () => {
  const { playground, workspace, checks } = await visit("#grinder/check");
  openDropped(workspace, "check", [file("out.txt", "R*\n")]);
  expect([playground.notice.value.text, checks.current.value.output]).toEqual([
    expect.stringMatching(/^out.txt is no input. Line 1/),
    "",
  ]);
  playground.notice.value.action.run();
  expect([playground.notice.value, checks.current.value.output]).toEqual([undefined, "R*\n"]);
});

it("takes an answer to the game in play to Check", async () => {
  const { workspace, checks, games } = await visit(writeLink("grinder", FLOOR));
  openDropped(workspace, "play", [file("out.txt", "R*\nRU\n")]);
  expect(checks.current.value).toMatchObject({ input: games.current.text, outputName: "out.txt" });
});

it("plays what is given as a puzzle, though it is also an answer to the game", async () => {
  const { workspace, playground, games } = await visit("#pizza");
  openPuzzle(workspace, file(PASTED, workspace.rules.problem.solveText(games.current.text)));
  expect([playground.place.value, games.current.puzzle.clues.length]).toEqual(["play", 1]);
});

it.each(["rotation", "pizza", "grinder"])(
  "never takes an output of %s for an input, whole, cut short or with a bad word, nor an input for an output",
  async (name) => {
    const random = new Random(1);
    for (let seed = 0; seed < 60; seed++) {
      const { workspace, checks } = await visit(`#${name}/check`);
      const { problem } = workspace.rules;
      const count = random.between(1, 4);
      const puzzles = problem.generate({ size: 3, count, seed, scramble: random.between(1, 5) });
      const input = file("in.txt", problem.formatInput(puzzles));
      const outputOf = (cases) => problem.solveText(problem.formatInput(cases));
      const lines = outputOf(puzzles).trimEnd().split("\n");
      const at = random.between(0, lines.length - 1);
      const whole = file("out.txt", outputOf(puzzles));
      const spoiled = file("out.txt", lines.with(at, lines[at].replace(/\w+$/, "99")).join("\n"));
      const output = random.pick([whole, spoiled]);
      const drops = random.pick([[[input], [output]], [[input, output]], [[output, input]]]);
      for (const files of drops) openDropped(workspace, "check", files);
      const placed = { input: input.text, output: output.text };
      expect(checks.current.value).toMatchObject(placed);
      openDropped(workspace, "check", [
        file("short.txt", outputOf(puzzles.slice(0, random.between(1, count)))),
      ]);
      expect(checks.current.value.inputName).toBe("in.txt");
      openDropped(workspace, "check", [
        file("next.txt", problem.formatInput(problem.generate({ size: 3, seed }))),
      ]);
      expect(checks.current.value.inputName).toBe("next.txt");
    }
  },
);
