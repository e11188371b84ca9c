import { type Cell, type PartialBoard, renderPieceSvg } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { svgUrl } from "../shared/browser.js";
import { CellGrid } from "../shared/cell-grid.js";
import { useDrag } from "../shared/use-drag.js";
import { useStateOf } from "../shared/use-state-of.js";
import { withoutPieces, withPiece } from "./game.js";

interface Props {
  readonly board: PartialBoard;
  /** The cells that a hint ends on, and those that its reasons speak of. */
  readonly marked: readonly Cell[];
  readonly noted: readonly Cell[];
  /** Without it the board is only to be looked at. */
  readonly onChange?: (board: PartialBoard) => void;
}

const imageOf = (piece: string): JSX.Element => (
  <img src={svgUrl(renderPieceSvg(piece))} alt="" draggable={false} />
);

/** The board and the tray. A piece is dragged, or picked up by one press and put down by another. */
export function Table({ board, marked, noted, onChange }: Props): JSX.Element {
  const size = board.length;
  const pieces = board.flat();
  const [held, setHeld] = useStateOf<string | null>(board, () => null);
  const [dragged, setDragged] = useState<{ piece: string; x: number; y: number }>();
  const trayPiece = (cell: number): string => "ABCDEFGH"[Math.floor(cell / size)] + "abcdefgh"[cell % size];
  const has = (cells: readonly Cell[], cell: number): boolean =>
    cells.some(({ row, col }) => row * size + col === cell);
  const takeOff = (piece: string): void =>
    void (pieces.includes(piece) && onChange?.(withoutPieces(board, [piece])));

  const drag = useDrag(({ grid, cell }) => {
    const piece = grid === "board" ? pieces[cell] : trayPiece(cell);
    if (!piece || !onChange) return undefined;
    return {
      onMove: (_, { clientX, clientY }) => setDragged({ piece, x: clientX, y: clientY }),
      onEnd(over) {
        setDragged(undefined);
        if (over?.grid === "board") {
          if (pieces[over.cell] !== piece) onChange(withPiece(board, over.cell, piece));
        } else if (over !== null && grid === "board") takeOff(piece);
      },
    };
  });

  /** A second press on a piece that was picked up from the board takes it off. */
  function pressCell(cell: number): void {
    if (!held) setHeld(onChange ? pieces[cell] : null);
    else if (held === pieces[cell]) takeOff(held);
    else onChange?.(withPiece(board, cell, held));
  }

  return (
    <div class={`table${onChange ? "" : " solution"}${size > 4 ? " large" : ""}`} {...drag}>
      <CellGrid
        rows={size}
        cols={size}
        name="Board"
        look={(cell) => ({
          label: `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}: ${pieces[cell] ?? "empty"}`,
          class: has(marked, cell) ? "marked" : has(noted, cell) ? "noted" : undefined,
          pressed: held !== null && held === pieces[cell] ? true : undefined,
          content: pieces[cell] && imageOf(pieces[cell]),
        })}
        onPress={pressCell}
        onKey={({ key }, cell) => {
          const isRemoval = key === "Delete" || key === "Backspace";
          if (isRemoval && pieces[cell]) takeOff(pieces[cell]);
          return isRemoval;
        }}
      />
      <CellGrid
        rows={size}
        cols={size}
        name="Pieces"
        look={(cell) => {
          const piece = trayPiece(cell);
          const isUsed = pieces.includes(piece);
          return {
            label: isUsed ? `${piece}, on the board` : piece,
            class: isUsed ? "used" : undefined,
            pressed: piece === held,
            content: imageOf(piece),
          };
        }}
        onPress={(cell) => setHeld(trayPiece(cell) === held || !onChange ? null : trayPiece(cell))}
      />
      {dragged && (
        <div class="dragged" style={{ left: dragged.x, top: dragged.y }}>
          {imageOf(dragged.piece)}
        </div>
      )}
    </div>
  );
}
