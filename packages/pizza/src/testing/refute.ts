// A judge of large puzzles that shares nothing with the solver: it splits cases on a clue at a time, and learns nothing.
import { fits, layOut, namesOf } from "./naive.js";

/** Each rule is a list of ways to keep it, and a way is a list of cells with the pieces that each may then hold. */
function rulesOf({ size, clues }, names) {
  const fitting = (letters, wanted) =>
    names.reduce(
      (set, name, piece) => (fits(letters, name) === wanted ? set | (1n << BigInt(piece)) : set),
      0n,
    );
  return clues.flatMap((clue) => {
    const { shifts, references, subjects } = layOut(size, clue);
    const demands = (subject, [down, across], wanted) =>
      [subject, ...references].map(({ row, col, letters }) => [
        (row + down) * size + col + across,
        fitting(letters, wanted),
      ]);
    if (subjects[0].role === "H") return [shifts.map((shift) => demands(subjects[0], shift, true))];
    return subjects.flatMap((subject) =>
      shifts.map((shift) => demands(subject, shift, false).map((demand) => [demand])),
    );
  });
}

/** Whether every cell can get a piece of its own. */
function canBeFilled(allowed) {
  const owners = new Map();
  const slot = (cell, tried) => {
    for (let left = allowed[cell] & ~tried.set; left; left &= ~tried.set) {
      const piece = left & -left;
      tried.set |= piece;
      if (!owners.has(piece) || slot(owners.get(piece), tried)) return owners.set(piece, cell);
    }
    return false;
  };
  return allowed.every((_, cell) => slot(cell, { set: 0n }));
}

function keeping(allowed, way) {
  let next = [...allowed];
  for (const [cell, pieces] of way) {
    const left = next[cell] & pieces;
    if ((left & (left - 1n)) === 0n) next = next.map((set) => set & ~left);
    next[cell] = left;
  }
  return next;
}

/** Whether any board meets the clues. */
export function hasBoard(puzzle) {
  const names = namesOf(puzzle.size);
  const search = (allowed, rules) => {
    const open = rules
      .filter((ways) => !ways.some((way) => way.every(([cell, pieces]) => (allowed[cell] & ~pieces) === 0n)))
      .map((ways) => ways.filter((way) => way.every(([cell, pieces]) => allowed[cell] & pieces)));
    if (open.some((ways) => ways.length === 0) || !canBeFilled(allowed)) return false;
    // A positive clue's ways say more than a negative one's, so they go first unless a rule has one way left.
    const rank = (ways) => (ways.length === 1 ? 0 : ways.length + (ways[0].length === 1 ? 100 : 0));
    const [first, ...rest] = open.sort((a, b) => rank(a) - rank(b));
    return !first || first.some((way) => search(keeping(allowed, way), rest));
  };
  return search(
    names.map(() => (1n << BigInt(names.length)) - 1n),
    rulesOf(puzzle, names),
  );
}
