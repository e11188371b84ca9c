import { type PartialBoard, type Placement, renderPieceSvg } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ARROWS, svgUrl } from "../shared/browser.js";

export const emptyBoard = (size: number): PartialBoard =>
  Array.from({ length: size }, () => new Array(size).fill(null));

/** Puts a piece on a cell, or empties it. The piece leaves the cell where it was. */
export function withPiece(board: PartialBoard, row: number, col: number, piece: string | null): PartialBoard {
  return board.map((line, r) =>
    line.map((old, c) => (r === row && c === col ? piece : old === piece ? null : old)),
  );
}

interface GridProps {
  readonly size: number;
  readonly name: string;
  readonly cell: (
    row: number,
    col: number,
  ) => { piece: string | null; label: string; class?: string; pressed?: boolean };
  readonly onPress: (row: number, col: number) => void;
}

/** Buttons that are one stop for Tab, and that the arrow keys move among. */
function PieceGrid({ size, name, cell, onPress }: GridProps): JSX.Element {
  const [focus, setFocus] = useState(0);
  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLButtonElement>, row: number, col: number): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = ((row + step[0] + size) % size) * size + ((col + step[1] + size) % size);
    event.currentTarget.parentElement?.querySelectorAll("button")[next].focus();
  }
  return (
    <fieldset class={`piece-grid ${name.toLowerCase()}`} style={{ "--size": size }} aria-label={name}>
      {Array.from({ length: size * size }, (_, index) => {
        const [row, col] = [Math.floor(index / size), index % size];
        const { piece, label, class: className, pressed } = cell(row, col);
        return (
          <button
            type="button"
            key={`${row},${col}`}
            class={className}
            aria-label={label}
            aria-pressed={pressed}
            tabIndex={index === focus % size ** 2 ? 0 : -1}
            onFocus={() => setFocus(index)}
            onKeyDown={(event) => onKeyDown(event, row, col)}
            onClick={() => onPress(row, col)}
          >
            {piece && <img src={svgUrl(renderPieceSvg(piece))} alt="" draggable={false} />}
          </button>
        );
      })}
    </fieldset>
  );
}

interface Props {
  readonly board: PartialBoard;
  /** Cells that a hint is about. */
  readonly marked: readonly Placement[];
  readonly onChange: (board: PartialBoard) => void;
}

/** The board and the tray. A press picks a piece up, from either, and a press on a cell puts it down. */
export function Table({ board, marked, onChange }: Props): JSX.Element {
  const size = board.length;
  const [picked, setPicked] = useState<string | null>(null);
  const trayPiece = (row: number, col: number): string => "ABCDEFGH"[row] + "abcdefgh"[col];
  const held =
    picked !== null && picked <= trayPiece(size - 1, size - 1) && picked[1] <= "abcdefgh"[size - 1]
      ? picked
      : null;
  return (
    <div class="table">
      <PieceGrid
        size={size}
        name="Board"
        cell={(row, col) => ({
          piece: board[row][col],
          label: `Row ${row + 1}, column ${col + 1}: ${board[row][col] ?? "empty"}`,
          class: marked.some((place) => place.row === row && place.col === col) ? "marked" : undefined,
        })}
        onPress={(row, col) => {
          onChange(withPiece(board, row, col, held));
          setPicked(held ? null : board[row][col]);
        }}
      />
      <PieceGrid
        size={size}
        name="Pieces"
        cell={(row, col) => {
          const piece = trayPiece(row, col);
          const isUsed = board.some((line) => line.includes(piece));
          return {
            piece,
            label: isUsed ? `${piece}, on the board` : piece,
            class: isUsed ? "used" : undefined,
            pressed: piece === held,
          };
        }}
        onPress={(row, col) => setPicked(trayPiece(row, col) === held ? null : trayPiece(row, col))}
      />
    </div>
  );
}
