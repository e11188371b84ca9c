// Reads what a step says back out of its words, so that a search which shares nothing with it can try to refute it.
import { hasBoard } from "./refute.js";

const KIND = "(sauce [A-H]|topping [a-h]|[A-H][a-h])";

function numbersIn(size, phrase = `1 to ${size}`) {
  const numbers = phrase.match(/\d/g).map((digit) => digit - 1);
  if (!phrase.includes(" to ")) return numbers;
  return Array.from({ length: numbers[1] - numbers[0] + 1 }, (_, index) => numbers[0] + index);
}

export const cellsIn = (size, phrase) =>
  phrase.split(";").flatMap((block) => {
    const [rows, cols] = [/rows? (.*?)(, col|$)/, /columns? (.*)/].map((form) =>
      numbersIn(size, form.exec(block)?.[1]),
    );
    return rows.flatMap((row) => cols.map((col) => row * size + col));
  });

/** A whole-board clue with `marker` on these cells. */
export function pinned(size, kind, cells, marker) {
  const [sauce, topping] = kind.replace(/sauce (.)/, "$1*").replace("topping ", "*");
  const parts = Array.from({ length: size * size }, (_, step) => {
    const [row, along] = [Math.floor(step / size), step % size];
    const cell = row * size + (row % 2 ? size - 1 - along : along);
    return (step === 0 ? "" : along === 0 ? "v" : "><"[row % 2]) + (cells.includes(cell) ? marker : "R**");
  });
  return { sauce, topping, pattern: parts.join("") };
}

/** Each claim in the text, as a clue that would contradict it. */
export function denialsOf(size, text) {
  const found = (form) => [...text.matchAll(new RegExp(form, "g"))];
  const isIn = (kind, where) => pinned(size, kind, cellsIn(size, where), "N");
  const isOut = (kind, where) => cellsIn(size, where).map((cell) => pinned(size, kind, [cell], "H"));
  return [
    ...found(`(?:So|, and) ${KIND} is (?:at|in) (.*?)(?=\\.|, and ${KIND} is)`).map(([, kind, where]) =>
      isIn(kind, where),
    ),
    ...found(`(?:So put|all of them have) ${KIND} at (.*?)\\.`).map(([, kind, where]) => isIn(kind, where)),
    ...found(`[Oo]nly ${KIND} is left for (.*?)\\.`).map(([, kind, where]) => isIn(kind, where)),
    ...found(`[Oo]nly (row[^.]*?) is left for ${KIND}`).map(([, where, kind]) => isIn(kind, where)),
    ...found(`(?:keeps|So) ${KIND} (?:out of|is not at) (.*?)\\.`).flatMap(([, kind, where]) =>
      isOut(kind, where),
    ),
  ];
}

/** The steps whose claims do not follow from the `board` and the clues that they and the steps that they use cite. */
export function unfounded({ size, clues }, board, steps) {
  const placed = board.flat().flatMap((piece, cell) => (piece ? pinned(size, piece, [cell], "H") : []));
  const grounds = [];
  return steps.filter(({ text, clues: cited, uses, trial, place }) => {
    // A step that puts a piece down must stand on its own list.
    grounds.push([...new Set([...cited, ...(place ? [] : uses.flatMap((used) => grounds[used]))])]);
    const known = [...grounds.at(-1).map((index) => clues[index]), ...placed];
    if (place) placed.push(pinned(size, place.piece, [place.row * size + place.col], "H"));
    if (text.includes("leave a choice")) return false;
    const denials = denialsOf(size, trial?.at(-1).text ?? text);
    return denials.length === 0 || denials.some((denial) => hasBoard({ size, clues: [...known, denial] }));
  });
}
