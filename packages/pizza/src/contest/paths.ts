import type { Random } from "@gridwright/io-core";
import { sauceLetter, toppingLetter } from "../model/pieces.js";
import type { Clue } from "../model/puzzle.js";

// A path is a pattern's steps without its cells, such as ">>v".

const turned = (path: string): string => path.replace(/./g, (step) => "v<^>"[">v<^".indexOf(step)]);
const mirrored = (path: string): string => path.replace(/[<>]/g, (step) => (step === "<" ? ">" : "<"));

/** The paths in all eight positions. */
export function turnedAndMirrored(...paths: string[]): string[] {
  const all = new Set(paths);
  for (const path of all) all.add(turned(path)).add(mirrored(path));
  return [...all];
}

/** Goes to and fro in rows of `width` cells. */
export const snake = (width: number, steps: number): string =>
  Array.from({ length: steps }, (_, step) =>
    step % width === width - 1 ? "v" : "><"[Math.floor(step / width) % 2],
  ).join("");

/** What kind of clue to make. In `subject` and `reference`, `?` stands for a random letter. */
export interface ClueForm {
  readonly path: string;
  readonly subject: string;
  /** The letters of one `R`. All the others are `R**`. */
  readonly reference: string;
  /** `H`, or as many `N` as the clue is to have. */
  readonly markers: string;
}

/** A clue of this form, with its cells in a random order. Those that the path has no room for are left out. */
export function clueOf(size: number, { path, subject, reference, markers }: ClueForm, random: Random): Clue {
  const fill = ([sauce, topping]: string): string =>
    (sauce === "?" ? sauceLetter(random.between(0, size - 1)) : sauce) +
    (topping === "?" ? toppingLetter(random.between(0, size - 1)) : topping);
  const special = [markers[0], `R${fill(reference)}`, ...markers.slice(1)];
  const cells = random.permutation(path.length + 1).map((rank) => special[rank] ?? "R**");
  const [sauce, topping] = fill(subject);
  return { sauce, topping, pattern: cells.map((cell, index) => cell + path.charAt(index)).join("") };
}
