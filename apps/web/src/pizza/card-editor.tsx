import type { Clue } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CellGrid } from "../shared/cell-grid.js";
import { Button, Checkbox, Choice } from "../shared/controls.js";
import { ANY_PIECE, type Card, CROSS, resized, stamped, toCard, toClue } from "./card.js";
import { Piece } from "./piece.js";
import { SAUCES, TOPPINGS } from "./rules.js";

/** A larger card cannot be drawn. */
const MAX_SIDE = 16;

interface Props {
  /** The same for as long as it is the same clue, however that is edited. */
  readonly id: string;
  readonly size: number;
  readonly number: number;
  readonly clue: Clue;
  readonly onChange: (clue: Clue) => void;
  readonly onDelete: () => void;
}

/** Every change takes effect at once, and can be undone, so there is no draft to lose. */
export function CardEditor({ id, size, number, clue, onChange, onDelete }: Props): JSX.Element {
  const card = useMemo(() => toCard(size, clue), [size, clue]);
  const height = card.rows.length;
  const width = card.rows[0].length;
  const [picked, setPicked] = useState("Aa");
  const [isCrossed, setCrossed] = useState(false);
  const palette = [...SAUCES.slice(0, size), "*"].flatMap((sauce) =>
    [...TOPPINGS.slice(0, size), "*"].map((topping) => sauce + topping),
  );
  const piece = palette.includes(picked) ? picked : "Aa";
  const change = (edited: Card): void => onChange(toClue(size, edited));
  // The card with the cells that were cut off, which come back if it grows again.
  const whole = useMemo(() => ({ card }), [id]);
  function resize(rows: number, cols: number): void {
    whole.card = resized(card, MAX_SIDE, MAX_SIDE, whole.card);
    change(resized(whole.card, rows, cols));
  }
  const sides = (now: number): number[] =>
    Array.from({ length: Math.max(size, now) }, (_, index) => index + 1);
  const cellAt = (cell: number): [number, number] => [Math.floor(cell / width), cell % width];
  const isEditable = Math.max(height, width) <= MAX_SIDE;
  return (
    <section class="editor" aria-label={`Clue ${number}`}>
      <div class="row whole">
        <h3>Clue {number}</h3>
        {isEditable && (
          <Choice
            label="Rows"
            value={height}
            options={sides(height)}
            onChange={(rows) => resize(rows, width)}
          />
        )}
        {isEditable && (
          <Choice
            label="Columns"
            value={width}
            options={sides(width)}
            onChange={(cols) => resize(height, cols)}
          />
        )}
        <Button once onClick={onDelete}>
          Delete clue
        </Button>
      </div>
      {isEditable && (
        <>
          <div>
            <p class="quiet">1. Pick a pizza</p>
            <CellGrid
              rows={size + 1}
              cols={size + 1}
              name="Palette"
              look={(cell) => ({
                label: palette[cell] === ANY_PIECE ? "Empty" : palette[cell],
                pressed: palette[cell] === piece,
                content: palette[cell] !== ANY_PIECE && <Piece name={palette[cell]} cell={34} />,
              })}
              onPress={(cell) => setPicked(palette[cell])}
            />
            <Checkbox label="Cross it out" checked={isCrossed} onChange={setCrossed} />
          </div>
          <div>
            <p class="quiet">2. Press a cell, and again to clear it</p>
            <CellGrid
              rows={height}
              cols={width}
              name="Draft"
              look={(cell) => {
                const [row, col] = cellAt(cell);
                const held = card.rows[row][col];
                const name = held === CROSS ? card.banned : held;
                const words = held === ANY_PIECE ? "empty" : name;
                return {
                  label: `Clue row ${row + 1}, column ${col + 1}: ${held === CROSS ? `not ${name}` : words}`,
                  class: held === CROSS ? "not" : undefined,
                  content: name !== ANY_PIECE && <Piece name={name} />,
                };
              }}
              onPress={(cell) =>
                change(stamped(card, ...cellAt(cell), piece, isCrossed && piece !== ANY_PIECE))
              }
            />
            {isCrossed && <p class="quiet">All the crosses of a clue forbid the same pizza.</p>}
          </div>
        </>
      )}
    </section>
  );
}
