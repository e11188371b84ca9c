// @module-tag long
import { expect, it } from "vitest";
import { learn } from "../../../scripts/learn.js";

it("learns the same weights from the same seed, and they soon save moves", () => {
  const movesPerCell = [];
  const weights = learn("thin", 4, 1, (_, moves, cells) => movesPerCell.push(moves / cells));
  expect(movesPerCell.at(-1)).toBeLessThan(0.9 * movesPerCell[0]);
  expect(learn("thin", 4, 1)).toEqual(weights);
});
