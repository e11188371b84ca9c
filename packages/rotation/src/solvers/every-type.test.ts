// No type of game may call a board unreachable that moves have dealt, or claim that it needs more of them.
// @module-tag long
import { Random } from "@gridwright/io-core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { check, checkText, parse, shorten, solve } from "../index.js";
import { StabiliserChain } from "../model/group/stabiliser-chain.js";
import { solveAll } from "../node.js";
import { boardsNear, gameOf, keyOf, movesOf, plausible, turnedBy } from "../testing/naive-twiddle.js";

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const MODES = ["", "r", "o", "ro"];
const isUnreachable = (puzzle, target) => check(puzzle, { status: "impossible" }, { target }).ok;
const scrambled = (start, length, random) =>
  Array.from({ length }, () => random.pick(movesOf(start))).reduce(turnedBy, start);

describe.each(SIDES)("with blocks of %i", (block) => {
  const sides = SIDES.filter((side) => side >= block);
  const types = sides.flatMap((cols) =>
    sides.flatMap((rows) => MODES.map((mode) => `${cols}x${rows}n${block}${mode}`)),
  );

  it("solves a dealt board of every type, with a bound of at most its scramble", () => {
    const random = new Random(block);
    for (const type of types) {
      const start = gameOf(type);
      const length = random.between(1, 2);
      const puzzle = scrambled(start, length, random);
      const answer = solve(puzzle, { effort: 0 });
      expect(answer.lowerBound, type).toBeLessThanOrEqual(length);
      expect(keyOf([...answer.moves].reduce(turnedBy, puzzle)), type).toBe(keyOf(start));
    }
  });

  it("rejects -1 for a well shuffled board of every type, with a target and any equal tiles too", () => {
    const random = new Random(block);
    for (const type of types) {
      const game = gameOf(type);
      expect(isUnreachable(scrambled(game, random.between(40, 43), random)), type).toBe(false);
      const kinds = game.repeats ? random.between(2, game.tiles.length) : 0;
      const target = random.permutation(game.tiles.length).map((tile) => 1 + (kinds ? tile % kinds : tile));
      const puzzle = scrambled({ ...game, tiles: target }, random.between(40, 43), random);
      expect(isUnreachable(puzzle, target), `${type} to ${target}`).toBe(false);
    }
  });

  it.each(MODES)("agrees with breadth-first search on a board that is one block, in mode %j", (mode) => {
    const solved = gameOf(`${block}x${block}n${block}${mode}`);
    const random = new Random(1);
    const reachable = boardsNear(solved);
    const nearMisses = [...reachable.values()].flatMap(({ puzzle }) =>
      puzzle.tiles.map((tile, cell) => ({
        ...puzzle,
        tiles: puzzle.tiles.with(cell, puzzle.tiles[0]).with(0, tile),
      })),
    );
    for (const puzzle of [...nearMisses, plausible(solved, random)]) {
      const distance = reachable.get(keyOf(puzzle))?.distance;
      expect([solve(puzzle).moves?.length, isUnreachable(puzzle)]).toEqual([
        distance,
        distance === undefined,
      ]);
    }
  });
});

it.each(["8x8n8rm1#1", "9x9n9rm1#7", "10x10n10rom1#1"])(
  "solves %s in one move, and keeps that",
  async (id) => {
    const [puzzle] = parse(id);
    const { moves, shortest } = solve(puzzle);
    expect([moves.length, shortest, checkText(id, "-1").ok]).toEqual([1, true, false]);
    expect(shorten(puzzle, moves).moves).toEqual(moves);
    expect(await solveAll([puzzle], { solutions: [moves] })).toMatchObject([{ moves }]);
  },
);

it("never discards a solution that replays, even if the theory calls its board unreachable", async () => {
  const [puzzle] = parse("4x3n3o:1u4l8l12l5u3l7l11l9u2l6l10l");
  const moves = [{ row: 0, col: 1, clockwise: true }];
  const lie = vi.spyOn(StabiliserChain.prototype, "reaches").mockReturnValue(false);
  onTestFinished(() => lie.mockRestore());
  expect(solve(puzzle).status).toBe("impossible");
  const [answer] = await solveAll([puzzle], { effort: 0, solutions: [moves] });
  expect([[...answer.moves], [...shorten(puzzle, moves).moves]]).toEqual([moves, moves]);
});
