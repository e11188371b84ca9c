import { joinChunks, Random } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import * as rotation from "../index.js";
import { toGame, toGames } from "../model/to-game.js";
import { solveQuickly } from "../quick.js";
import { boardsNear, gameOf, movesOf, plausible, solves, turnedBy } from "../testing/naive-twiddle.js";
import { solveOnThreads } from "../testing/threads.js";
import { chooseSolver } from "./choose.js";
import { workClock } from "./clock.js";
import { plainSolver } from "./plain/plain-solver.js";

const { check, parse, solve } = rotation;
const dealt = (type, seed = 1) => parse(`${type}#${seed}`)[0];

it.each([
  "2x2n2o",
  "3x2n2o",
  "3x3n3o",
  "3x3n2r",
  "3x3n2o",
  "4x3n3",
  "4x3n3ro",
  "4x4n3",
  "4x4n2o",
  "5x4n4r",
  "4x3n2r",
])("%s: finds and proves the distance that breadth-first search does", (type) => {
  const boards = [...boardsNear(gameOf(type), 3000).values()];
  for (let round = 0; round < 12; round++) {
    const { puzzle, distance } = boards[Math.floor((round * (boards.length - 1)) / 11)];
    const answer = solve(puzzle, { effort: 20 });
    expect(answer).toMatchObject({ moves: { length: distance }, lowerBound: distance, shortest: true });
    expect(solves(puzzle, answer.moves)).toBe(true);
  }
});

it.each([
  "5x3n3o",
  "5x4n4o",
  "6x5n5ro",
  "7x6n6",
  "7x7n4r",
  "8x8n3o",
  "10x10n4",
  "2x30n2o",
  "13x2n2ro",
  "3x20n2o",
  "15x15n2ro",
  "20x20n2r",
])("%s: solves the boards that it does not call unreachable", (type) => {
  const random = new Random(3);
  for (let solved = 0; solved < 2; ) {
    const puzzle = plausible(gameOf(type), random);
    const answer = solve(puzzle, { effort: 10 * solved });
    if (answer.status === "impossible") continue;
    expect(solves(puzzle, answer.moves)).toBe(true);
    expect(answer.shortest).toBe(false);
    expect(answer.moves.length).toBeLessThan(10_000);
    solved++;
  }
});

it("undoes a light scramble of a large rows-only board in as few moves", () => {
  expect(solve(dealt("12x12n2rm6", 2), { effort: 20 }).moves.length).toBe(6);
});

it("sets upright tiles that are all at home", () => {
  const puzzle = {
    ...gameOf("6x6n4o"),
    facings: Array.from({ length: 36 }, (_, cell) => (cell % 3 ? 0 : 2)),
  };
  expect(solves(puzzle, solve(puzzle, { effort: 0 }).moves)).toBe(true);
});

it("solves boards with any pattern of equal tiles", () => {
  const random = new Random(4);
  for (const type of ["4x4n3", "5x5n4o", "7x7n2", "6x7n2o", "3x3n2"]) {
    const game = gameOf(type);
    const start = { ...game, repeats: true, tiles: game.tiles.map(() => random.between(1, 7)).sort() };
    const puzzle = Array.from({ length: 200 }, () => random.pick(movesOf(game))).reduce(turnedBy, start);
    expect(solves(puzzle, solve(puzzle, { effort: 5 }).moves), type).toBe(true);
  }
});

it.each([
  ["4x4n2o", 26],
  ["5x5n3", 30],
  ["6x6n4", 170],
])("%s: more effort buys fewer moves", (type, most) => {
  const [hasty, careful] = [0, 250].map((effort) => solve(dealt(type), { effort }).moves.length);
  expect(careful).toBeLessThan(Math.min(hasty, most));
});

describe("a file of mixed games", () => {
  const text = [
    "5x5n3#1",
    "4x4n2#2",
    "3x2n2:2,1,3,4,5,6",
    "3x3n2o:1d2u3u4u5u6u7u8u9u",
    "8x8n2ro#3",
    "3x3n2#4",
  ].join("\n");
  const puzzles = parse(text);
  const answers = puzzles.map((puzzle) => solve(puzzle, { effort: 80 }));

  it("gets the same answers for one effort, on threads too", async () => {
    expect(await solveOnThreads(puzzles, { effort: 80 })).toEqual(answers);
  });

  it("is judged, as text and as JSON", () => {
    expect(rotation.checkText(text, joinChunks(rotation.format(answers)))).toMatchObject({ ok: true });
    const json = joinChunks(rotation.formatJson(answers));
    expect(json).toMatch(
      /\{"case":3,"status":"impossible","reason":"so few blocks.*\n\{"case":4,"status":"impossible","reason":"the tiles/,
    );
    expect(rotation.parseSolutions(puzzles, json)[0]).toEqual(answers[0].moves);
  });
});

it.each([
  ["3x3n2", chooseSolver(toGames(parse("2x2n2#1"))[0])],
  ["4x3n2", plainSolver],
])("gives %s its own solver, whatever else is in the file", (type, solver) => {
  expect(toGames(parse(`5x5n3#1\n${type}#1`)).map(chooseSolver)[1]).toBe(solver);
});

it("has a spare thread solve the board backwards, rightly", () => {
  const puzzle = dealt("5x4n3o");
  const heard = [];
  const task = {
    game: toGame(puzzle),
    time: 30_000,
    optimal: false,
    helper: 1,
    onImprove: (best) => heard.push(best),
  };
  heard.push(chooseSolver(task.game).solve(task, workClock(), new Random(0)));
  expect(heard.map(({ moves }) => solves(puzzle, new rotation.MoveList(moves)))).not.toContain(false);
});

it("shortens a solution, and never lengthens one", () => {
  for (const puzzle of [dealt("6x6n4"), dealt("9x9n2o")]) {
    const [hasty, careful] = [0, 60].map((effort) => solve(puzzle, { effort }).moves);
    expect(rotation.shorten(puzzle, hasty, { effort: 60 }).moves.length).toBeLessThan(hasty.length);
    expect(rotation.shorten(puzzle, careful, { effort: 0 }).moves.length).toBeLessThanOrEqual(careful.length);
  }
});

it("reaches a target, with equal tiles too", () => {
  for (const type of ["4x4n3", "3x3n2r", "8x8n2r"]) {
    const puzzle = dealt(type);
    const { tiles: target } = dealt(type, 2);
    const answer = solve(puzzle, { target, effort: 10 });
    expect([...answer.moves].reduce(turnedBy, puzzle).tiles).toEqual(target);
    expect(check(puzzle, answer, { target }).ok).toBe(true);
  }
  expect(() => solve(dealt("3x3n2r"), { target: [1, 1, 1, 1, 2, 2, 3, 3, 3] })).toThrow("the same tiles");
});

it("gives a solution even if it is stopped at once", () => {
  for (const puzzle of [dealt("7x7n5o"), dealt("5x5n2o"), dealt("3x3n2o")])
    expect(
      solves(puzzle, solve(puzzle, { seconds: Number.POSITIVE_INFINITY, shouldStop: () => true }).moves),
    ).toBe(true);
});

it("judges moves by the game's own rules", () => {
  const wrong = (id, moves) => check(parse(id)[0], { status: "solved", moves }).message;
  expect(wrong("4x4n3#1", [{ row: 2, col: 0, clockwise: true }])).toContain(
    "has no 3×3 block at row 3, column 1",
  );
  expect(wrong("2x2n2o:1u2d3u4u", [])).toBe(
    "after 0 moves, 1 tile is out of place or turned: 2 at row 1, column 2, which faces down",
  );
  expect(rotation.checkText("4x4n3#1", "1\n1 1 3").message).toContain("off the board");
  expect(rotation.checkText("4x4n3#1", "-1").message).toContain("it can be solved");
});

it("draws facings, and the whole of a block", () => {
  const puzzle = parse("4x3n3o:1u4l8l12l5u3l7l11l9u2l6l10l")[0];
  const highlight = { row: 0, col: 1, clockwise: true };
  expect(rotation.renderText(puzzle, undefined, { highlight })).toBe(
    "  1↑ [ 4←   8←  12←]\n  5↑ [ 3←   7←  11←]\n  9↑ [ 2←   6←  10←]\n",
  );
  const svg = rotation.renderSvg(puzzle, solve(puzzle));
  expect(svg.match(/@keyframes/g)).toHaveLength(9);
  expect(svg.match(/rotate\(-90deg\)/g)).toHaveLength(9);
});

it.each([
  [{ block: 1 }, "the side of the block"],
  [{ facings: [0, 0] }, "needs 9 facings"],
  [{ facings: [0, 0, 0, 0, 0, 0, 0, 0, 4] }, "a facing (0 to 3)"],
  [{ repeats: true, tiles: [0, 1, 1, 1, 1, 1, 1, 1, 1] }, "a tile (1 to 9)"],
  [{ block: 3, tiles: [1, 1, 1, 1, 1, 1, 1, 1, 1] }, "twice"],
])("refuses a puzzle with %j", (fields, words) => {
  expect(() => solve({ ...dealt("3x3n2"), ...fields })).toThrow(words);
});

it("is refused by the contest's small entry", () => {
  expect(() => solveQuickly([dealt("4x4n3")])).toThrow("plain 2×2 game");
});

it("gives games of one kind the very same solver, by which a thread keeps its pace", () => {
  for (const clockwise of [false, true]) {
    const [one, other] = rotation.parse("8x8n2#1\n9x9n2#2", { clockwise }).map((puzzle) => toGame(puzzle));
    expect(chooseSolver(one)).toBe(chooseSolver(other));
  }
});
