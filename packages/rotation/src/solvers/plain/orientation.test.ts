import { expect, it } from "vitest";
import { generate } from "../../contest/generate.js";
import { MoveList } from "../../model/moves.js";
import { toBoard } from "../../model/puzzle.js";
import { sorts } from "../../testing/naive.js";
import { JsEngine } from "../engine/js/js-engine.js";
import { oriented, restore, wideOrientation } from "./orientation.js";
import { solveTileByTile } from "./tile-by-tile.js";

const engine = new JsEngine();

it.each([
  [[4, 7], 8],
  [[9, 2], 8],
  [[5, 5], 16],
  [[200, 3], 8],
])(
  "sees a board of %j wide in %i ways, and turns a solution of each into one of the board",
  (size, count) => {
    const [puzzle] = generate({ size, shuffle: true });
    const board = toBoard(puzzle);
    const orientations = new Set(Array.from({ length: 64 }, (_, bits) => wideOrientation(board, bits)));
    const views = Array.from(orientations, (orientation) => {
      const view = oriented(board, orientation);
      expect([view.rows, view.cols]).toEqual(size.toSorted((a, b) => a - b));
      expect(sorts(puzzle, new MoveList(restore(board, orientation, solveTileByTile(engine, view))))).toBe(
        true,
      );
      return String(view.homes);
    });
    expect(new Set(views).size).toBe(count);
  },
);
