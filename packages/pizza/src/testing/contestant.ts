// A contestant's brute force, with a switch for each way in which the statement gets misread.
import { fits, namesOf } from "./naive.js";

const STEPS = { "^": [-1, 0], v: [1, 0], "<": [0, -1], ">": [0, 1] };

function cellsOf({ sauce, topping, pattern }, quirks) {
  const cells = [];
  let row = 0;
  let col = 0;
  for (const token of pattern.slice(0, quirks.maxLength).match(/R..|[^R*a-cA-C]/g)) {
    if (token in STEPS) {
      row = row + STEPS[token][0] * (quirks.upSign ?? 1);
      col = col + STEPS[token][1];
    } else
      cells.push({ row, col, role: token[0], letters: token[0] === "R" ? token.slice(1) : sauce + topping });
  }
  return cells;
}

/** For each placement, the cells that lie on the board, and which pieces fit each. */
function placementsOf(size, cells, quirks) {
  const inside = (value) => value >= 0 && value < size;
  const fitting = (letters) => namesOf(size).map((name) => fits(letters, name));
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

// Plain loops from here on: an impossible 3×3 puzzle takes a million calls.
function countFitting(cells, pieces) {
  let count = 0;
  for (const { at, fitting } of cells) if (fitting[pieces[at]]) count++;
  return count;
}

function holds({ placements, positive, verdict }, pieces, { needsAllSubjects, firstMatchOnly, needsMatch }) {
  if (verdict !== undefined) return verdict;
  let isMatched = false;
  for (const { references, subjects } of placements) {
    if (countFitting(references, pieces) < references.length) continue;
    if (countFitting(subjects, pieces) >= (needsAllSubjects ? subjects.length : 1)) return positive;
    isMatched = true;
    if (firstMatchOnly) break;
  }
  return !positive && (isMatched || !needsMatch);
}

/** The cells that must be filled before a rule can be judged. */
const needsOf = ({ placements }) =>
  placements
    .flatMap(({ references, subjects }) => [...references, ...subjects])
    .flatMap(({ at, letters }) => (letters === "**" ? [] : at));

/** A quirk may give a clue's `verdict` unseen. A negative clue is a rule for each placement, if they are independent. */
function rulesOf(size, clue, quirks) {
  const cells = cellsOf(clue, quirks);
  const positive = cells.some(({ role }) => role === "H");
  if (quirks.skips?.(clue)) return [];
  const placements = placementsOf(size, cells, quirks);
  if (placements.length === 0) return [{ placements, positive, verdict: quirks.oversized }];
  const isWhole = positive || quirks.firstMatchOnly || quirks.needsMatch;
  const groups = isWhole ? [placements] : placements.map((placement) => [placement]);
  return groups.map((group) => ({ placements: group, positive, verdict: undefined }));
}

function solve({ size, clues }, quirks) {
  const cells = size * size;
  const inOrder = (isTransposed) =>
    Array.from({ length: cells }, (_, index) =>
      isTransposed ? (index % size) * size + Math.floor(index / size) : index,
    );
  const cellOrder = inOrder(quirks.byColumns);
  const pieceOrder = inOrder(quirks.toppingFirst);
  const { needsAllSubjects, firstMatchOnly, needsMatch } = quirks;
  const reading = { needsAllSubjects, firstMatchOnly, needsMatch };
  const pieces = new Uint8Array(cells);
  const due = Array.from({ length: cells + 1 }, () => []);
  const kept = clues.slice(0, quirks.maxClues).reverse();
  for (const rule of kept.flatMap((clue) => rulesOf(size, clue, quirks)))
    due[Math.max(-1, ...needsOf(rule).map((cell) => cellOrder.indexOf(cell))) + 1].push(rule);
  const fill = (count, free) => {
    const rules = due[count];
    for (let rule = 0; rule < rules.length; rule++) if (!holds(rules[rule], pieces, reading)) return false;
    if (count === cells) return pieces.join("") !== quirks.misses;
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const lowest = rest & -rest;
      pieces[cellOrder[count]] = pieceOrder[31 - Math.clz32(lowest)];
      if (fill(count + 1, free ^ lowest)) return true;
    }
    return false;
  };
  if (!fill(0, (1 << cells) - 1)) return "IMPOSSIBLE\n";
  return Array.from(
    pieces,
    (piece, cell) => namesOf(size)[piece] + (cell % size === size - 1 ? "\n" : " "),
  ).join("");
}

export function program(quirks, puzzles) {
  return puzzles
    .slice(0, quirks.maxCases)
    .map((puzzle) => solve(puzzle, quirks))
    .join("");
}
