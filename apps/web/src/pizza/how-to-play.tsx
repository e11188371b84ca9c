import { parse } from "@gridwright/pizza";
import type { JSX } from "preact";
import { CardPicture } from "./cards.js";

const CARDS = [
  ["Ab Ba", "A clue must fit somewhere. Slide it, but never turn it or let it hang over the edge."],
  ["B* . *b", "B* is any pizza with sauce B, *b is any with topping b, and an empty cell is any at all."],
  ["not Ba\nAa x", "A cross forbids: wherever the rest of the clue fits, that pizza is not there."],
].map(([card, meaning]) => ({ clue: parse(card)[0].clues[0], meaning }));

export const HowToPlay = (): JSX.Element => (
  <div class="lesson">
    <p>
      <b>Put every pizza on the board</b>, so that all the clues are right. Drag one, or press it and then a
      cell. Drag it back to take it off.
    </p>
    {CARDS.map(({ clue, meaning }) => (
      <p class="example" key={meaning}>
        <CardPicture size={3} clue={clue} cell={32} /> {meaning}
      </p>
    ))}
    <p class="quiet keys">
      Arrow keys pick a cell. Enter picks a pizza up and puts it down, and Delete takes it off.
    </p>
  </div>
);
