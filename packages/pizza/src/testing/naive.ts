// The rules again, straight from the statement and sharing no code with the package.
import { Random } from "@gridwright/io-core";

const STEPS = { "^": [-1, 0], v: [1, 0], "<": [0, -1], ">": [0, 1] };

export const SAMPLE =
  "1\n3 7\nA a H>R**vR**>R**vR**\nB a H>R**>R**vR**\nA b H^RCa\nB b RAb^R**>H\nC b RBb^H\nA c H^R**^RCb\nB c HvR**>R**vRAc\n";
export const SAMPLE_ANSWER = "Aa Bc Cb\nBa Ca Bb\nCc Ab Ac\n";

/** A clue's cells, and the shifts that put all of them on the board. */
export function layOut(size, { sauce, topping, pattern }) {
  const cells = [];
  let [row, col] = [0, 0];
  for (const token of pattern.match(/R..|./g)) {
    if (token in STEPS) [row, col] = [row + STEPS[token][0], col + STEPS[token][1]];
    else
      cells.push({ row, col, role: token[0], letters: token[0] === "R" ? token.slice(1) : sauce + topping });
  }
  const inside = (value) => value >= 0 && value < size;
  const shifts = Array.from({ length: size * size }, (_, cell) => [
    Math.floor(cell / size),
    cell % size,
  ]).filter(([down, across]) => cells.every((cell) => inside(cell.row + down) && inside(cell.col + across)));
  const [references, subjects] = [
    cells.filter((cell) => cell.role === "R"),
    cells.filter((cell) => cell.role !== "R"),
  ];
  return { shifts, references, subjects };
}

function testOf(size, clue) {
  const { shifts, references, subjects } = layOut(size, clue);
  return (pieces) =>
    shifts.some(([down, across]) => {
      const fits = ({ row, col, letters }) => {
        const piece = pieces[(row + down) * size + col + across];
        return (
          (letters[0] === "*" || letters[0] === piece[0]) && (letters[1] === "*" || letters[1] === piece[1])
        );
      };
      return references.every(fits) && subjects.some(fits);
    }) ===
    (subjects[0].role === "H");
}

export function meetsAll({ size, clues }, board) {
  return clues.every((clue) => testOf(size, clue)(board.flat()));
}

/** Every board that meets the clues, smallest first, up to `limit` of them. */
export function allBoards({ size, clues }, limit = Number.POSITIVE_INFINITY) {
  const tests = clues.map((clue) => testOf(size, clue));
  const names = Array.from(
    { length: size * size },
    (_, piece) => "ABC"[Math.floor(piece / size)] + "abc"[piece % size],
  );
  const [boards, pieces] = [[], []];
  const fill = (used) => {
    if (pieces.length === names.length && tests.every((test) => test(pieces))) {
      boards.push(Array.from({ length: size }, (_, row) => pieces.slice(row * size, (row + 1) * size)));
    }
    for (let piece = 0; piece < names.length && boards.length < limit; piece++) {
      if (used & (1 << piece)) continue;
      pieces.push(names[piece]);
      fill(used | (1 << piece));
      pieces.pop();
    }
  };
  fill(0);
  return boards;
}

/** Clues past the contest's promises: several lettered references, lone cells, oversized patterns. */
export function wildPuzzles(size, count, seed) {
  const random = new Random(seed);
  const letters = () => [
    random.pick("*ABCDEFGH".slice(0, size + 1)),
    random.pick("*abcdefgh".slice(0, size + 1)),
  ];
  const clue = () => {
    const [length, marker, steps] = [
      random.between(1, 3),
      random.pick("HHN"),
      random.pick(["v>", "^>", "v<", "^<"]),
    ];
    const here = random.between(0, length - 1);
    const cells = Array.from({ length }, (_, index) =>
      index === here || (marker === "N" && random.between(0, 2) === 0) ? marker : `R${letters().join("")}`,
    );
    const [sauce, topping] = letters();
    return { sauce, topping, pattern: cells.reduce((pattern, cell) => pattern + random.pick(steps) + cell) };
  };
  return Array.from({ length: count }, () => ({
    size,
    clues: Array.from({ length: random.between(size - 1, 2 * size - 1) }, clue),
  }));
}
