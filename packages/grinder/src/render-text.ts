import type { Verdict } from "@gridwright/io-core";
import { DRAINS, FALLS, LOOPS } from "./drainage.js";
import type { Answer, Puzzle } from "./puzzle.js";
import { type Belts, describeScene } from "./scene.js";

const MAX_SIDE = 100;
const ARROWS: Readonly<Record<string, string>> = { U: "↑⇑", R: "→⇒", D: "↓⇓", L: "←⇐", "*": "**" };

/** Options for drawing in a terminal. */
export interface TextOptions {
  /** Use ANSI colours. */
  readonly color?: boolean;
  /** The checker's verdict on the answer. If it is a no, the caption gives its reason. */
  readonly verdict?: Verdict;
}

/**
 * The floor as arrows, doubled along the main streams. In a wrong answer, (→) is on a loop, [→] falls off, and a dot
 * marks the cells that lead to one. Throws an `InputError` past 100 a side.
 *
 * @example renderText(puzzle, solve(puzzle))
 */
export function renderText(
  puzzle: Puzzle,
  answer?: Answer,
  { color = false, verdict }: TextOptions = {},
): string {
  const { title, caption, belts } = describeScene(puzzle, answer, MAX_SIDE, verdict);
  const rows = Array.from({ length: belts ? puzzle.rows : 0 }, (_, row) =>
    Array.from(
      { length: puzzle.cols },
      (_, col) => belts && drawCell(belts, row * belts.floor.stride + col, color),
    )
      .join("")
      .trimEnd(),
  );
  const faulty = belts?.fates.some((fate) => fate === LOOPS || fate === FALLS);
  const key = faulty && "(→) is on a loop, [→] falls off, and →· leads to one of those";
  return `${[title, ...rows, caption, key].filter(Boolean).join("\n")}\n`;
}

function drawCell({ floor, fates, loads }: Belts, at: number, color: boolean): string {
  const paint = (style: string, text: string): string => (color ? `\x1b[${style}m${text}\x1b[0m` : text);
  const isStream = loads[at] >= Math.max(2, (floor.rows + floor.cols) / 2);
  const [thin, thick] = ARROWS[floor.text[at]];
  const arrow = isStream ? thick : thin;
  if (fates[at] === LOOPS) return paint("1;31", `(${arrow})`);
  if (fates[at] === FALLS) return paint("1;31", `[${arrow}]`);
  if (fates[at] !== DRAINS) return ` ${paint("2", `${arrow}·`)}`;
  if (arrow === "*") return ` ${paint("1;33", arrow)} `;
  return ` ${paint(isStream ? "1;36" : "36", arrow)} `;
}
