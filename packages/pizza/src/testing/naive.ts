// The rules again, straight from the statement and sharing no code with the package.
import { Random } from "@gridwright/io-core";

const STEPS = { "^": [-1, 0], v: [1, 0], "<": [0, -1], ">": [0, 1] };

export const SAMPLE =
  "1\n3 7\nA a H>R**vR**>R**vR**\nB a H>R**>R**vR**\nA b H^RCa\nB b RAb^R**>H\nC b RBb^H\nA c H^R**^RCb\nB c HvR**>R**vRAc\n";
export const SAMPLE_ANSWER = "Aa Bc Cb\nBa Ca Bb\nCc Ab Ac\n";

/** A clue's cells, and the shifts that put all of them on the board. */
export function layOut(size, { sauce, topping, pattern }) {
  const cells = [];
  let row = 0;
  let col = 0;
  for (const token of pattern.match(/R..|./g)) {
    if (token in STEPS) {
      row = row + STEPS[token][0];
      col = col + STEPS[token][1];
    } else
      cells.push({ row, col, role: token[0], letters: token[0] === "R" ? token.slice(1) : sauce + topping });
  }
  const inside = (value) => value >= 0 && value < size;
  const shifts = Array.from({ length: size * size }, (_, cell) => [
    Math.floor(cell / size),
    cell % size,
  ]).filter(([down, across]) => cells.every((cell) => inside(cell.row + down) && inside(cell.col + across)));
  const references = cells.filter((cell) => cell.role === "R");
  const subjects = cells.filter((cell) => cell.role !== "R");
  return { shifts, references, subjects };
}

export const namesOf = (size) =>
  Array.from(
    { length: size * size },
    (_, piece) => "ABCDEFGH"[Math.floor(piece / size)] + "abcdefgh"[piece % size],
  );

export const fits = (letters, name) => [0, 1].every((at) => letters[at] === "*" || letters[at] === name[at]);

/** The ways for a clue's pattern to match: cells, each with whether every piece fits it. */
function ruleOf(size, clue) {
  const { shifts, references, subjects } = layOut(size, clue);
  const names = namesOf(size);
  const matches = shifts.flatMap(([down, across]) =>
    subjects.map((subject) =>
      [subject, ...references].map(({ row, col, letters }) => ({
        cell: (row + down) * size + col + across,
        fitting: names.map((name) => fits(letters, name)),
      })),
    ),
  );
  return { matches, wanted: subjects[0].role === "H" };
}

// Plain loops, since this runs on each of the 362,880 boards of a 3×3 puzzle.
function isFound(matches, pieces) {
  for (const match of matches) {
    let fitted = 0;
    while (fitted < match.length && match[fitted].fitting[pieces[match[fitted].cell]]) fitted++;
    if (fitted === match.length) return true;
  }
  return false;
}

function keepsAll(rules, pieces) {
  for (const { matches, wanted } of rules) if (isFound(matches, pieces) !== wanted) return false;
  return true;
}

export const meetsAll = ({ size, clues }, board) =>
  keepsAll(
    clues.map((clue) => ruleOf(size, clue)),
    board.flat().map((name) => namesOf(size).indexOf(name)),
  );

/** Tries every board, smallest first. Gives `take` those that meet the clues, for as long as it returns true. */
function tryEach({ size, clues }, take) {
  // A negative clue forbids each of its matches, and a rule is judged as soon as its cells are filled.
  const rules = clues
    .map((clue) => ruleOf(size, clue))
    .flatMap((rule) => (rule.wanted ? rule : rule.matches.map((match) => ({ ...rule, matches: [match] }))));
  const pieces = new Uint8Array(size * size);
  const due = Array.from({ length: pieces.length + 1 }, () => []);
  for (const rule of rules) due[Math.max(-1, ...rule.matches.flat().map(({ cell }) => cell)) + 1].push(rule);
  const fill = (cell, free) => {
    if (!keepsAll(due[cell], pieces)) return true;
    if (cell === pieces.length) return take(pieces);
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const lowest = rest & -rest;
      pieces[cell] = 31 - Math.clz32(lowest);
      if (!fill(cell + 1, free ^ lowest)) return false;
    }
    return true;
  };
  fill(0, (1 << pieces.length) - 1);
}

export function countBoards(puzzle) {
  let count = 0;
  tryEach(puzzle, () => ++count > 0);
  return count;
}

/** Every board that meets the clues, smallest first, up to `limit` of them. */
export function allBoards(puzzle, limit = Number.POSITIVE_INFINITY) {
  const { size } = puzzle;
  const names = namesOf(size);
  const boards = [];
  const rowOf = (pieces, row) =>
    Array.from(pieces.slice(row * size, (row + 1) * size), (piece) => names[piece]);
  tryEach(
    puzzle,
    (pieces) => boards.push(Array.from({ length: size }, (_, row) => rowOf(pieces, row))) < limit,
  );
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
    const length = random.between(1, 3);
    const marker = random.pick("HHN");
    const steps = random.pick(["v>", "^>", "v<", "^<"]);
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
