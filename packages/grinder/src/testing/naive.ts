const STEPS = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

/** Walks from every cell, for as many steps as there are cells. */
export function drains(lines) {
  const cols = lines[0].length;
  return lines.every((line, startRow) =>
    [...line].every((_, startCol) => {
      let [row, col] = [startRow, startCol];
      for (let left = lines.length * cols; left > 0 && lines[row]?.[col] in STEPS; left--) {
        const [down, across] = STEPS[lines[row][col]];
        [row, col] = [row + down, col + across];
      }
      return row === 0 && col === cols - 1;
    }),
  );
}

export function puzzleOf(lines) {
  const [up, right, down, left] = [..."URDL"].map((belt) => lines.join("").split(belt).length - 1);
  return { rows: lines.length, cols: lines[0].length, up, right, down, left };
}

export function* allFloors(rows, cols) {
  for (let code = 0; code < 4 ** (rows * cols - 1); code++) {
    const belts = Array.from({ length: rows * cols - 1 }, (_, cell) => "URDL"[(code >> (2 * cell)) & 3]);
    const cells = belts.toSpliced(cols - 1, 0, "*").join("");
    yield Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  }
}

export function* allSplits(rows, cols) {
  const belts = rows * cols - 1;
  for (let up = 0; up <= belts; up++) {
    for (let right = 0; up + right <= belts; right++) {
      for (let down = 0; up + right + down <= belts; down++)
        yield { rows, cols, up, right, down, left: belts - up - right - down };
    }
  }
}
