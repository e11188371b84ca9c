import type { Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";

const COLORS = ["#ff7070", "#ffde59", "#7a92ff", "#48dbb0"];

const block = (x: number, tiles: number[]): JSX.Element[] =>
  tiles.map((tile, cell) => (
    <g key={tile} transform={`translate(${x + 30 * (cell % 2)} ${30 * (cell >> 1)})`}>
      <rect width="28" height="28" rx="4" fill={COLORS[tile - 1]} />
      <text x="14" y="20" fill="#1f2430">
        {tile}
      </text>
    </g>
  ));

export function HowToPlay({ puzzle: { facings, repeats } }: { puzzle: Puzzle }): JSX.Element {
  return (
    <div class="lesson">
      <p>
        <b>Put the tiles in order</b>, from 1 at the top left{facings && ", each pointing up"}
        {repeats && ". Equal tiles may change places"}. Try to do it in few moves: par is the fewest possible.
      </p>
      <svg
        viewBox="0 0 164 58"
        width="164"
        role="img"
        aria-label="A clockwise turn takes 2 4 over 1 3 to 1 2 over 3 4"
        text-anchor="middle"
      >
        {block(0, [2, 4, 1, 3])}
        <text x="81" y="38" font-size="26" fill="currentColor">
          ↻
        </text>
        {block(106, [1, 2, 3, 4])}
      </svg>
      <p>
        Each white pivot turns the tiles round it. Press its right side for ↻, and its left side for ↺. Tiles
        that are in place lose their dot.
      </p>
      <p class="quiet keys">Arrow keys pick a pivot. Enter turns ↻, and Shift+Enter ↺.</p>
    </div>
  );
}
