import fc from "fast-check";
import { expect, it } from "vitest";
import { formatGameId, generate, parse, parseTargets, solve } from "../index.js";
import { turnedBy } from "../testing/naive-twiddle.js";

const START = "9 2 7\n4 1 6\n3 8 5";
const GOAL = "2 1 7\n9 4 6\n3 8 5";
const ONE_MOVE = ["3x3n2:4,1,3,5,2,6,7,8,9"];
const idsOf = (text) => parse(text).map(formatGameId);

it.each([
  ["Start:", "Goal:"],
  ["Initial state", "Final state"],
  ["From", "To"],
  ["**Before**", "**After**"],
  ["## Source", "## Target"],
  ["// scrambled", "// solved"],
  ["INPUT", "EXPECTED OUTPUT"],
  ["I have this:", "and I want this:"],
  ["startBoard =", "goal_board ="],
  ["Can anyone help?", "Desired position"],
])("takes %j and %j for one puzzle", (start, goal) => {
  for (const gap of ["\n", "\n\n"]) expect(idsOf([start, START, goal, GOAL].join(gap))).toEqual(ONE_MOVE);
});

it.each([
  `Goal\n${GOAL}\nStart\n${START}`,
  "start = [[9,2,7],[4,1,6],[3,8,5]]\ngoal = [[2,1,7],[9,4,6],[3,8,5]]",
  "Start: 927416385\nGoal: 217946385",
  "9 2 7 4 1 6 3 8 5 # start\n2 1 7 9 4 6 3 8 5 # goal",
  "Start: 3x3n2:9,2,7,4,1,6,3,8,5\nGoal: 3x3n2:2,1,7,9,4,6,3,8,5",
])("reads %j as one puzzle", (text) => expect(idsOf(text)).toEqual(ONE_MOVE));

it("gives the moves that take any start to its goal", () => {
  const write = ({ tiles, cols }) =>
    tiles.map((tile, cell) => tile + ((cell + 1) % cols ? " " : "\n")).join("");
  const side = fc.integer({ min: 3, max: 5 });
  const property = fc.property(fc.nat(), side, side, (seed, rows, cols) => {
    const boards = generate({ seed, size: [rows, cols], count: 4, shuffle: true });
    const puzzles = parse(
      boards.map((board, at) => `${at % 2 ? "Goal" : "Start"}:\n${write(board)}`).join("\n"),
    );
    const ends = puzzles.map((puzzle, at) =>
      [...solve(puzzle, { effort: 0 }).moves].reduce(turnedBy, boards[2 * at]),
    );
    expect(ends.map(({ tiles }) => tiles)).toEqual([boards[1].tiles, boards[3].tiles]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it("orders equal tiles by the goal, and says how they are numbered", () => {
  const notes = [];
  const [{ tiles }] = parse("From\nR G\nR G\nTo\nR R\nG G", { onNote: (note) => notes.push(note) });
  expect([tiles, notes]).toEqual([[1, 2, 1, 2], [expect.stringMatching(/start to a goal.*R as 1, G as 2$/)]]);
});

it("takes a target in the numbers that were typed", () => {
  expect(parseTargets(parse(`Start\n${START}\nGoal\n${GOAL}`), `Goal:\n${GOAL}`)).toEqual([
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
  ]);
});

it.each([
  ["Puzzle 1", "Puzzle 2"],
  ["Input 1", "Input 2"],
  ["One to try", "Another"],
  ["I need help with two boards", "Here is the other"],
])("takes %j and %j for two puzzles", (one, other) => {
  expect(parse(`${one}\n${START}\n\n${other}\n${GOAL}`)).toHaveLength(2);
});

it.each([
  [`${START}\n\nHow do I get to this?\n${GOAL}`, "two readings"],
  [`Round 1\n${START}\n\nFinal round\n${GOAL}`, "two readings"],
  [`Start\n${START}\n\nZiel\n${GOAL}`, "two readings"],
  [`${GOAL}\n(goal)\n\n${START}\n(start)`, "two readings"],
  [`${START}\n\n${START}\n\nGoal\n${GOAL}`, "two readings"],
  [`Start:\n${START}\nGoal:`, "no board follows"],
  [`Goal\n${GOAL}\n\n${START}`, "two readings"],
  [`Start\n${START}\nGoal\n1 2\n3 4`, "the goal is 2×2, but the start is 3×3"],
  ["Start\n1 2\n3 4\nGoal\n0 1\n2 3", "differ in 0"],
  ["Start\nR R\nG G\nGoal\nR G\nR G", "as a target"],
  ["Start\n1 2\n3 4\nGoal\n1 *\n* *", "only in a target"],
  ["Start\n1^ 2^\n3^ 4^\nGoal\n1^ 2v\n3^ 4v", "face up"],
  ["Start: 3x3n3#1\nGoal: 3x3n2#1", "other blocks"],
])("refuses %j", (text, words) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({
      name: "InputError",
      line: expect.any(Number),
      message: expect.stringContaining(words),
    }),
  );
});
