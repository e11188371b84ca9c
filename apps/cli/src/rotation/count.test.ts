import { expect, it } from "vitest";
import { printed, run, save } from "../testing/run.js";

const SORTED = "1 2 3\n4 5 6\n";
const UNREACHABLE = "2 1 3\n4 5 6\n";
const HARDEST = "4 5 6\n1 2 3\n";
const contest = (...boards) => `${boards.length}\n${boards.map((board) => `2 3\n${board}`).join("\n")}`;
const linesOf = (json) =>
  json
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("lists the solutions under each count, with rows and columns from 1", async () => {
  expect(await run("rotation count --list", contest("5 6 2\n1 4 3\n", SORTED))).toEqual({
    status: 0,
    stderr: "",
    stdout:
      "case 1: 1 shortest solution, of 2 moves\n  ↻ 1,1  ↺ 1,2\ncase 2: 1 shortest solution, of 0 moves\n  (no moves)\n",
  });
});

it("lists in JSON solutions that check takes", async () => {
  const board = save("hardest.txt", contest(HARDEST));
  const [{ solutions, ...rest }] = linesOf(await printed(`rotation count ${board} --list --format json`));
  expect(rest).toEqual({ case: 1, status: "counted", length: 7, count: solutions.length });
  expect(solutions.length).toBeGreaterThan(1);
  for (const moves of solutions)
    expect(
      (await run(`rotation check ${board} -`, JSON.stringify({ case: 1, status: "solved", moves }))).status,
    ).toBe(0);
});

it("says why a board is unreachable, and counts the others", async () => {
  const { status, stdout, stderr } = await run("rotation count", contest(UNREACHABLE, SORTED));
  expect([status, stdout]).toEqual([1, "case 1: unreachable\ncase 2: 1 shortest solution, of 0 moves\n"]);
  expect(stderr).toMatch(/^case 1: the board is unreachable: so few blocks/);
});

it("gives no count when the time runs out", async () => {
  const json = await run("rotation count --time 0.1 --format json", "6x6n2#1");
  expect(json).toMatchObject({
    status: 1,
    stderr: "case 1: the count is not finished: the time ran out; --time gives more\n",
  });
  expect(linesOf(json.stdout)).toEqual([
    { case: 1, status: "unknown", lowerBound: expect.any(Number), atLeast: 0 },
  ]);
  expect(await printed("rotation count --time 0.1", "6x6n2#1")).toMatch(
    /^case 1: unknown, at least \d+ moves needed\n$/,
  );
});

it("keeps the number of a case that is picked", async () => {
  expect(await printed("rotation count --case 2", contest(UNREACHABLE, SORTED))).toMatch(/^case 2: 1 /);
});

it("names the case that is past a limit", async () => {
  expect(await run("rotation count", "3x3n2r#1\n11x11n2r#1\n")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/case 2.*limit of a count is 100 cells/),
  });
});
