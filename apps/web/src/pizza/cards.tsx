import { type Clue, type ClueState, clueCells, type Puzzle, renderClueSvg } from "@gridwright/pizza";
import type { JSX, Ref } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { revived } from "../model/rules.js";
import { svgUrl } from "../shared/browser.js";
import { useSize } from "../shared/use-size.js";
import { shapeOf } from "./card.js";

/** In pixels: the sides that a card's cell may have, and what a card takes beside its cells. At the least, letters are 11 pixels. */
const CELLS = [48, 44, 40, 36, 32, 29, 26, 24, 22];
/** The pixels between two cards. */
const GAP = 14;
/** The height of a card's heading. */
const HEADING = 26;
const BADGES = { open: "", met: "✓", broken: "✗" };

/** A card in words, for those who cannot see it. */
export function describeCard(size: number, clue: Clue): string {
  const cells = clueCells(size, clue);
  const named = cells.filter(({ role, letters }) => role === "N" || letters !== "**");
  const parts = named.map(
    ({ row, col, role, letters }) =>
      `${role === "N" ? "not " : ""}${letters} in row ${row + 1}, column ${col + 1}`,
  );
  return [shapeOf(size, clue).join(" by "), ...parts].join(", ");
}

export function CardPicture({ size, clue, cell }: { size: number; clue: Clue; cell: number }): JSX.Element {
  const url = useMemo(() => revived(() => svgUrl(renderClueSvg(size, clue, { cell }))), [size, clue, cell]);
  const alt = useMemo(() => (url ? describeCard(size, clue) : ""), [size, clue]);
  return url ? <img src={url} alt={alt} draggable={false} /> : <span>Too large to draw</span>;
}

/** The largest cell at which the cards, in rows, fit the pane. If none does, the pane scrolls. */
function cellToFit(shapes: readonly [number, number][], width: number, height: number): number {
  const fits = (cell: number): boolean => {
    let x = 0;
    let y = 0;
    let tallest = 0;
    for (const [rows, cols] of shapes) {
      const wide = Math.max(36, cols * cell) + GAP;
      if (x + wide > width) {
        x = 0;
        y = y + tallest;
        tallest = 0;
      }
      x = x + wide;
      tallest = Math.max(tallest, rows * cell + HEADING + GAP / 2);
    }
    return y + tallest <= height;
  };
  return CELLS.find(fits) ?? CELLS[CELLS.length - 1];
}

interface Props {
  readonly puzzle: Puzzle;
  readonly states: readonly ClueState[];
  /** The clues that a hint speaks of. */
  readonly marked: readonly number[];
}

/** The cards, as large as the pane that they are in allows. */
export function Cards({ puzzle, states, marked }: Props): JSX.Element {
  const { size, clues } = puzzle;
  const list = useRef<HTMLOListElement>(null);
  const pane = useMemo(
    () => ({
      get current() {
        return list.current?.parentElement ?? null;
      },
    }),
    [],
  );
  const { width, height } = useSize(pane);
  const shapes = useMemo(() => clues.map((clue) => shapeOf(size, clue)), [puzzle]);
  // Room is left for a scroll bar, and on a small puzzle for the rules below.
  const cell = cellToFit(shapes, width - 12, size <= 3 ? 0.65 * height : height);
  useLayoutEffect(
    () => void list.current?.querySelector(".marked")?.scrollIntoView({ block: "nearest" }),
    [String(marked), height],
  );
  return <CardList puzzle={puzzle} states={states} marked={marked} cell={cell} list={list} />;
}

export function CardList({
  puzzle: { size, clues },
  states,
  marked,
  cell,
  list,
}: Props & { cell: number; list?: Ref<HTMLOListElement> }): JSX.Element {
  return (
    <ol class="cards" ref={list}>
      {clues.map((clue, index) => (
        <li key={index} class={`card ${states[index]}${marked.includes(index) ? " marked" : ""}`}>
          <b>
            {index + 1}{" "}
            <span role="img" aria-label={states[index]}>
              {BADGES[states[index]]}
            </span>
          </b>
          <CardPicture size={size} clue={clue} cell={cell} />
        </li>
      ))}
    </ol>
  );
}
