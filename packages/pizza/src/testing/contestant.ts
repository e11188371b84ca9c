// A contestant's brute force, with a switch for each way in which the statement gets misread.
const STEPS = { "^": [-1, 0], v: [1, 0], "<": [0, -1], ">": [0, 1] };

const nameOf = (size, piece) => "ABC"[Math.floor(piece / size)] + "abc"[piece % size];

function cellsOf({ sauce, topping, pattern }, quirks) {
  const cells = [];
  let [row, col] = [0, 0];
  for (const token of pattern.slice(0, quirks.maxLength).match(/R..|[^R*a-cA-C]/g)) {
    if (token in STEPS) [row, col] = [row + STEPS[token][0] * (quirks.upSign ?? 1), col + STEPS[token][1]];
    else
      cells.push({ row, col, role: token[0], letters: token[0] === "R" ? token.slice(1) : sauce + topping });
  }
  return cells;
}

/** For each placement, the cells that lie on the board, and which pieces fit each. */
function placementsOf(size, cells, quirks) {
  const inside = (value) => value >= 0 && value < size;
  const names = Array.from({ length: size * size }, (_, piece) => nameOf(size, piece));
  const fitting = (letters) =>
    names.map((name) => [0, 1].every((index) => letters[index] === "*" || letters[index] === name[index]));
  const starts = Array.from({ length: size * size }, (_, cell) => [Math.floor(cell / size), cell % size]);
  return starts.flatMap(([down, across]) => {
    const placed = cells.map(({ row, col, role, letters }) => {
      const at = (row + down) * size + col + across;
      const isOn = quirks.wraps ? at >= 0 && at < size * size : inside(row + down) && inside(col + across);
      return { at, isOn, role, letters, fitting: isOn ? fitting(letters) : [] };
    });
    if (!placed.every((cell) => cell.isOn || quirks.mayHang?.(cell))) return [];
    const on = placed.filter((cell) => cell.isOn);
    const subjects = on.filter(({ role }) => role !== "R").slice(0, quirks.maxSubjects);
    return [{ references: on.filter(({ role, letters }) => role === "R" && letters !== "**"), subjects }];
  });
}

/** `needs` are the cells that must be filled before `holds` can be asked. */
function testOf(size, clue, pieces, quirks) {
  const cells = cellsOf(clue, quirks);
  const positive = cells.some(({ role }) => role === "H");
  const placements = placementsOf(size, cells, quirks);
  const needs = placements
    .flatMap(({ references, subjects }) => [...references, ...subjects])
    .flatMap(({ at, letters }) => (letters === "**" ? [] : at));
  if (quirks.skips?.(clue)) return { needs: [], holds: () => true };
  if (placements.length === 0 && quirks.oversized !== undefined)
    return { needs, holds: () => quirks.oversized };
  const fits = ({ at, fitting }) => fitting[pieces[at]];
  const hits = ({ subjects }) => (quirks.needsAllSubjects ? subjects.every(fits) : subjects.some(fits));
  const matches = ({ references }) => references.every(fits);
  const isHit = (placement) => hits(placement) && matches(placement);
  const holds = () => {
    if (quirks.firstMatchOnly) return placements.filter(matches).slice(0, 1).some(hits) === positive;
    if (quirks.needsMatch && !placements.some(matches)) return false;
    return placements.some(isHit) === positive;
  };
  return { needs, holds };
}

function solve({ size, clues }, quirks) {
  const cells = size * size;
  const transposed = (index) => (index % size) * size + Math.floor(index / size);
  const turnOf = (cell) => (quirks.byColumns ? transposed(cell) : cell);
  const pieces = new Uint8Array(cells);
  const due = Array.from({ length: cells + 1 }, () => []);
  for (const clue of clues.slice(0, quirks.maxClues).reverse()) {
    const { needs, holds } = testOf(size, clue, pieces, quirks);
    due[Math.max(-1, ...needs.map(turnOf)) + 1].push(holds);
  }
  const isMet = (holds) => holds();
  const fill = (count, used) => {
    if (!due[count].every(isMet)) return false;
    if (count === cells) return pieces.join("") !== quirks.misses;
    for (let index = 0; index < cells; index++) {
      if (used & (1 << index)) continue;
      pieces[turnOf(count)] = quirks.toppingFirst ? transposed(index) : index;
      if (fill(count + 1, used | (1 << index))) return true;
    }
    return false;
  };
  if (!fill(0, 0)) return "IMPOSSIBLE\n";
  return Array.from(
    pieces,
    (piece, cell) => nameOf(size, piece) + (cell % size === size - 1 ? "\n" : " "),
  ).join("");
}

export function program(quirks, puzzles) {
  return puzzles
    .slice(0, quirks.maxCases)
    .map((puzzle) => solve(puzzle, quirks))
    .join("");
}
