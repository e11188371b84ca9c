// Usage: node textbook-distances.mjs ROWS COLS. The peer of `rotation distances`: a breadth-first search that takes one board
// at a time, and keeps a byte for each by its rank in dictionary order.
const [rows, cols] = process.argv.slice(2).map(Number);
const cells = rows * cols;
const tiles = new Uint8Array(cells);

function rank() {
  let ordinal = 0;
  for (let cell = 0; cell < cells; cell++) {
    ordinal *= cells - cell;
    for (let later = cell + 1; later < cells; later++) if (tiles[later] < tiles[cell]) ordinal++;
  }
  return ordinal;
}

/** @param {number} ordinal */
function unrank(ordinal) {
  for (let cell = cells - 1, rest = ordinal; cell >= 0; cell--) {
    tiles[cell] = rest % (cells - cell);
    rest = Math.floor(rest / (cells - cell));
    for (let later = cell + 1; later < cells; later++) if (tiles[later] >= tiles[cell]) tiles[later]++;
  }
}

/** @param {number} corner */
function turn(corner) {
  const first = tiles[corner];
  tiles[corner] = tiles[corner + cols];
  tiles[corner + cols] = tiles[corner + cols + 1];
  tiles[corner + cols + 1] = tiles[corner + 1];
  tiles[corner + 1] = first;
}

/** Each board's distance plus 1, or 0 while that is unknown. */
const levels = new Uint8Array(tiles.reduce((boards, _, cell) => boards * (cell + 1), 1));
levels[0] = 1;
const counts = [];
for (let level = 1; levels.includes(level); level++) {
  counts.push(0);
  for (let ordinal = 0; ordinal < levels.length; ordinal++) {
    if (levels[ordinal] !== level) continue;
    counts[level - 1]++;
    unrank(ordinal);
    for (let corner = 0; corner < cells - cols; corner++) {
      if (corner % cols === cols - 1) continue;
      for (let quarters = 1; quarters <= 4; quarters++) {
        turn(corner);
        if (quarters % 2 === 1) levels[rank()] ||= level + 1;
      }
    }
  }
}
console.log(String(counts));
