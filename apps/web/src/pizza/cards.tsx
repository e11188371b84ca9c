import { type Clue, type ClueState, InputError, type Puzzle, renderClueSvg } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { svgUrl } from "../shared/browser.js";
import { useStateOf } from "../shared/use-state-of.js";
import { ClueEditor } from "./clue-editor.js";

const MAX_CLUES = 1000;
const FRESH_CLUE: Clue = { sauce: "A", topping: "a", pattern: "H>R**" };
const BADGES = { open: "", met: "✓ met", broken: "✗ broken", conflict: "! conflict" };

interface Props {
  readonly puzzle: Puzzle;
  readonly states: readonly (ClueState | "conflict")[];
  /** The clues that a hint uses. */
  readonly used: readonly number[];
  readonly onEdit: (label: string, puzzle: Puzzle) => void;
}

function pictureOf(size: number, clue: Clue): string | undefined {
  try {
    return svgUrl(renderClueSvg(size, clue));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function Cards({ puzzle, states, used, onEdit }: Props): JSX.Element {
  const { size, clues } = puzzle;
  const list = useRef<HTMLDivElement>(null);
  const [editing, setEditing] = useStateOf<number | undefined>(puzzle, () => undefined);
  const edited = useRef<number>();
  const pictures = useMemo(() => clues.map((clue) => pictureOf(size, clue)), [puzzle]);
  const replace = (index: number, ...replacement: Clue[]): void => {
    setEditing(undefined);
    edited.current = index;
    onEdit(replacement.length > 0 ? "the clue's change" : "deleting the clue", {
      size,
      clues: clues.toSpliced(index, 1, ...replacement),
    });
  };
  // The card that opened the editor may be gone, so the focus goes to whatever is now in its place.
  useLayoutEffect(() => {
    if (edited.current !== undefined)
      list.current?.querySelectorAll<HTMLElement>(".card")[edited.current]?.focus();
    edited.current = undefined;
  });
  useLayoutEffect(() => {
    const card = list.current?.querySelector<HTMLElement>(".marked");
    if (card) list.current?.scrollTo({ top: card.offsetTop - 8 });
  }, [String(used)]);
  return (
    <div class="cards" ref={list}>
      {clues.map(({ sauce, topping, pattern }, index) => (
        <button
          type="button"
          key={index}
          class={`card ${states[index]}${used.includes(index) ? " marked" : ""}`}
          aria-label={`Clue ${index + 1}, ${sauce} ${topping} ${pattern}, ${states[index]}${used.includes(index) ? ", used by the hint" : ""}. Edit`}
          onClick={() => setEditing(index)}
        >
          <span class="card-head">
            <b>{index + 1}</b>
            <span>{BADGES[states[index]]}</span>
          </span>
          {pictures[index] ? <img src={pictures[index]} alt="" /> : "Too large to draw"}
        </button>
      ))}
      {clues.length < MAX_CLUES && (
        <button type="button" class="card fresh" onClick={() => setEditing(clues.length)}>
          + Add a clue
        </button>
      )}
      {editing !== undefined && (
        <ClueEditor
          size={size}
          clue={clues[editing] ?? FRESH_CLUE}
          onSave={(clue) => replace(editing, clue)}
          onDelete={() => replace(editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
