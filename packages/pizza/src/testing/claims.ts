// Turns what a step says into clues that deny it, so that a search which shares nothing with it can try to refute it.
import { hasBoard } from "./refute.js";

/** A whole-board clue with `marker` on these cells. */
export function pinned(size, kind, cells, marker) {
  const [sauce, topping] = kind;
  const parts = Array.from({ length: size * size }, (_, step) => {
    const row = Math.floor(step / size);
    const along = step % size;
    const cell = row * size + (row % 2 ? size - 1 - along : along);
    return (step === 0 ? "" : along === 0 ? "v" : "><"[row % 2]) + (cells.includes(cell) ? marker : "R**");
  });
  return { sauce, topping, pattern: parts.join("") };
}

/** Clues of which each would contradict the remark. */
function denialsOf(size, { claim, cells }) {
  const marked = cells.map(({ row, col }) => row * size + col);
  if (claim.is !== "not") return [pinned(size, claim.piece, marked, "N")];
  return marked.map((cell) => pinned(size, claim.piece, [cell], "H"));
}

/** Whether the words name the claim's piece, and just its cells or else the marks. */
export function saysItsClaim(size, { text, claim, cells }) {
  const piece = claim.piece.replace(/(.)\*/, "sauce $1").replace("*", "topping ");
  const [rows, cols] = ["row", "col"].map((key) => [...new Set(cells.map((cell) => cell[key] + 1))]);
  const line = rows.length === 1 ? `row ${rows[0]}.` : cols.length === 1 && `column ${cols[0]}.`;
  const where =
    cells.length === 1
      ? `row ${rows[0]}, column ${cols[0]}`
      : (cells.length === size && line) || "marked cell";
  const isDenial = /keeps|is not/.test(text);
  return text.includes(piece) && text.toLowerCase().includes(where) && isDenial === (claim.is === "not");
}

/** The steps that do not follow from the `board` and the clues that they and the steps that they use cite. */
export function unfounded({ size, clues }, board, steps) {
  const placed = board.flat().flatMap((piece, cell) => (piece ? pinned(size, piece, [cell], "H") : []));
  const grounds = [];
  return steps.filter((step) => {
    const { text, uses, trial, place } = step;
    grounds.push(
      [...new Set([...step.clues, ...uses.flatMap((used) => grounds[used])])].sort((a, b) => a - b),
    );
    const known = [...grounds.at(-1).map((index) => clues[index]), ...placed];
    if (place) placed.push(pinned(size, place.piece, [place.row * size + place.col], "H"));
    if (text.includes("leave a choice")) return false;
    const denials = denialsOf(size, trial?.at(-1) ?? step);
    return (
      String(step.grounds) !== String(grounds.at(-1)) ||
      denials.some((denial) => hasBoard({ size, clues: [...known, denial] }))
    );
  });
}
