import type { Clue, Puzzle, Rating } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shared/controls.js";
import { CardEditor } from "./card-editor.js";
import { CardPicture } from "./cards.js";
import { describeConflict } from "./sentences.js";
import { type PizzaWorkspace, setsOf } from "./sets.js";

const BLANK_CARD: Clue = { sauce: "*", topping: "*", pattern: "H>R**vR**<R**" };

export function describeRating(rating: Rating | undefined): string {
  if (!rating) return "";
  if (rating.status === "unknown") return "not solved in time";
  if (rating.status === "impossible") return "no solution";
  return rating.difficulty ?? "several solutions";
}

/** The chosen puzzle of a set: its cards, and an editor for one of them. */
export function PuzzleEditor({
  workspace,
  puzzle,
}: {
  workspace: PizzaWorkspace;
  puzzle: Puzzle;
}): JSX.Element {
  const sets = setsOf(workspace);
  const { index, texts } = sets;
  const { size, clues } = puzzle;
  const card = sets.chosen?.card ?? -1;
  const rating = sets.ratingOf(texts[index]);
  const conflict = rating?.status === "impossible" ? rating.conflict : [];
  const choose = (chosen?: number): void => sets.choose(index, chosen);
  const replace = (at: number, ...replacement: Clue[]): void => {
    sets.edit({ size, clues: clues.toSpliced(at, 1, ...replacement) });
    if (replacement.length === 0) choose(undefined);
    else if (at !== card) choose(at);
  };
  const panel = useRef<HTMLElement>(null);
  // On a phone, what was chosen may be a screen away.
  useLayoutEffect(() => {
    if (!sets.chosen || !panel.current) return;
    const editor = panel.current.querySelector(".editor");
    const { top } = panel.current.getBoundingClientRect();
    if (editor) editor.scrollIntoView({ block: "nearest" });
    else if (top < 0 || top > innerHeight / 2) panel.current.scrollIntoView();
  }, [sets.chosen]);
  const play = (): void => {
    workspace.games.resume(puzzle);
    workspace.page.goTo("play");
  };
  let verdict = describeRating(rating);
  if (rating?.status === "solved")
    verdict = rating.unique
      ? `One solution. Grade: ${rating.difficulty}.`
      : "Several solutions. Add a clue, or make one say more.";
  return (
    <section
      class="panel puzzle"
      aria-label={`Puzzle ${index + 1}`}
      ref={panel}
      data-refocus=".cards > :last-child"
    >
      <div class="row">
        <h2>Puzzle {index + 1}</h2>
        <Button disabled={index === 0} onClick={() => sets.move(-1)}>
          Move up
        </Button>
        <Button disabled={index === texts.length - 1} onClick={() => sets.move(1)}>
          Move down
        </Button>
        <Button once onClick={() => sets.remove()}>
          Remove
        </Button>
        <Button onClick={play}>Play it</Button>
        <Button once disabled={sets.printing.isBusy} onClick={() => sets.downloadSheet(puzzle)}>
          Download sheet
        </Button>
      </div>
      <div class="cards">
        {clues.map((clue, at) => (
          <button
            type="button"
            key={at}
            class={`card${conflict.includes(at) ? " broken" : ""}`}
            aria-pressed={at === card}
            onClick={() => choose(at)}
          >
            <b>Clue {at + 1}</b>
            <CardPicture size={size} clue={clue} cell={28} />
          </button>
        ))}
        <Button once onClick={() => replace(clues.length, BLANK_CARD)}>
          Add a clue
        </Button>
      </div>
      {clues[card] ? (
        <CardEditor
          id={`${sets.current.id}/${index}/${card}`}
          size={size}
          number={card + 1}
          clue={clues[card]}
          onChange={(clue) => replace(card, clue)}
          onDelete={() => replace(card)}
        />
      ) : (
        clues.length > 0 && <p class="quiet">Press a clue to edit it.</p>
      )}
      <p role="status" class={`rating${conflict.length > 0 ? " bad" : ""}`}>
        {conflict.length > 0
          ? `No solution. ${describeConflict(conflict)}`
          : verdict || (sets.rating.isBusy && "Counting solutions…")}
      </p>
    </section>
  );
}
