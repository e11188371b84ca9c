import { parse, renderClueSvg, renderPieceSvg } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { svgUrl } from "../shared/browser.js";
import { Panel } from "../shared/controls.js";

const BOARD = ["Ab", "Ba", "Aa", "Bb"];
const CARDS = [
  [
    "Ab Ba",
    "A plain card must fit somewhere. Slide it, but never turn it or let it hang over the edge. This one fits on the top row.",
  ],
  [
    "B*\n*b",
    "B* is any piece with sauce B, *b is any with topping b, and an empty cell is any piece at all. This fits on the right.",
  ],
  [
    "not Ba\nAa x",
    "A card with a cross forbids: wherever the rest fits, the crossed piece is not there. Ba is not directly right of Aa, so this is met.",
  ],
];

/** Drawn once, and not again at every move. */
export const Rules = (): JSX.Element => useMemo(drawRules, []);

function drawRules(): JSX.Element {
  return (
    <Panel title="How to play">
      <div class="lesson">
        <div class="sample" role="img" aria-label="An example board: Ab and Ba, above Aa and Bb">
          {BOARD.map((piece) => (
            <img key={piece} src={svgUrl(renderPieceSvg(piece))} alt="" />
          ))}
        </div>
        <p>
          Each piece has a sauce (A, B, …) and a topping (a, b, …), and goes on the board once. This board
          meets all three cards below.
        </p>
        {CARDS.map(([card, meaning]) => [
          <img
            key={card}
            src={svgUrl(renderClueSvg(2, parse(`size 2\n\n${card}`)[0].clues[0]))}
            alt={`The card ${card.replace("\n", " / ")}`}
          />,
          <p key={meaning}>{meaning}</p>,
        ])}
      </div>
      <p class="quiet">
        Drag a piece, or press it and then a cell. Drag it off the board, or press it twice, to take it back.
        Press a card to edit it.
      </p>
    </Panel>
  );
}
