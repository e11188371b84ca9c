import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { generate, solve } from "../../index.js";
import { MoveList } from "../../model/moves.js";
import { toGame } from "../../model/to-game.js";
import { turnedBy } from "../../testing/naive-twiddle.js";
import { walkHome } from "./partial-goal.js";

const meets = ({ tiles }, target) => target.every((tile, cell) => tile === null || tile === tiles[cell]);

function* partialGoals(seed, count) {
  const random = new Random(seed);
  for (let index = 0; index < count; index++) {
    const size = random.pick([
      [2, 17],
      [17, 2],
      [3, 11],
      [11, 3],
      [6, 6],
      [7, 9],
    ]);
    const [puzzle] = generate({ size, shuffle: true, seed: index });
    const share = random.pick([0.05, 0.3, 0.9]);
    const target = puzzle.tiles.map((_, cell) => (cell > 0 && random.fraction() < share ? cell + 1 : null));
    yield { puzzle, target };
  }
}

it("walks any set of tiles home", () => {
  for (const { puzzle, target } of partialGoals(1, 200)) {
    const cells = [...target.keys()].filter((cell) => target[cell]);
    const moves = new MoveList(walkHome(toGame(puzzle), cells, Infinity));
    expect(meets([...moves].reduce(turnedBy, puzzle), target)).toBe(true);
  }
});

it.each([{ seconds: 0 }, { effort: 1 }])("stops as soon as the goal is met, with %j", (options) => {
  for (const { puzzle, target } of partialGoals(2, 60)) {
    let board = puzzle;
    for (const move of solve(puzzle, { target, ...options }).moves) {
      expect(meets(board, target)).toBe(false);
      board = turnedBy(board, move);
    }
    expect(meets(board, target)).toBe(true);
  }
});

it.each([5, 34, 200])("takes one tile straight to any cell of a board of side %i, with no time", (size) => {
  const random = new Random(size);
  for (const puzzle of generate({ size, shuffle: true, count: 4 })) {
    const [from, to] = [0, 1].map(() => random.between(0, size * size - 1));
    const target = puzzle.tiles.map((_, cell) => (cell === to ? puzzle.tiles[from] : null));
    const steps =
      Math.abs((from % size) - (to % size)) + Math.abs(Math.floor(from / size) - Math.floor(to / size));
    const { moves, shortest } = solve(puzzle, { target, seconds: 0 });
    expect([moves.length, shortest]).toEqual([steps, true]);
  }
});
