import { expect, it } from "vitest";
import { layers } from "../testing/naive.js";
import { isReachable } from "./tiny-boards.js";

const arrangements = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => arrangements(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

it.each([
  [2, 2, 4],
  [2, 3, 120],
  [3, 2, 120],
])("knows which %i×%i boards can be sorted: %i", (rows, cols, count) => {
  const reachable = arrangements([...new Array(rows * cols).keys()]).filter((homes) =>
    isReachable({ rows, cols, homes: Int32Array.from(homes) }),
  );
  expect(reachable).toHaveLength(count);
  expect(new Set(reachable.map((homes) => String(homes.map((home) => home + 1))))).toEqual(
    new Set(
      layers(rows, cols, count)
        .flatMap((layer) => layer.sample)
        .map(({ tiles }) => String(tiles)),
    ),
  );
});
