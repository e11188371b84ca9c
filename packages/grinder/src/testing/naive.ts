const STEPS = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

export function drains(lines) {
  return [...lines.join("")].every((_, cell) => walk(lines, cell).at(-1) === lines[0].length - 1);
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

/** The cells that a mob passes from `start` on, until it is ground, falls off, or has been round a loop. */
export function walk(lines, start) {
  const cols = lines[0].length;
  const cells = [];
  let row = Math.floor(start / cols);
  let col = start % cols;
  while (lines[row]?.[col] && cells.length <= lines.length * cols) {
    cells.push(row * cols + col);
    const [down, across] = STEPS[lines[row][col]] ?? [NaN, NaN];
    row = row + down;
    col = col + across;
  }
  return cells;
}
