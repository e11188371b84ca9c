import type { Cell, PartialBoard, Shown } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CellGrid } from "../shared/cell-grid.js";
import { useDrag } from "../shared/use-drag.js";
import { useSize } from "../shared/use-size.js";
import { Piece } from "./piece.js";
import { SAUCES, TOPPINGS, withoutPieces, withPiece } from "./rules.js";
import { layOutTable } from "./table-layout.js";

/** From this size on, the table gets more of an upright screen. */
const LARGE = 7;

interface Props {
  readonly board: PartialBoard;
  /** The cells that a hint speaks of, and what it shows in each cell. */
  readonly marked: readonly Cell[];
  readonly shown?: readonly (Shown | undefined)[];
  /** Without it the board is only to be looked at. */
  readonly onChange?: (board: PartialBoard) => void;
}

/** The board and the tray, side by side or one above the other. A piece is dragged, or picked up by one press and put down by another. */
export function Table({ board, marked, shown, onChange }: Props): JSX.Element {
  const size = board.length;
  const pieces = board.flat();
  const room = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(room);
  const { cell, trayCell, isUpright, isShort } = layOutTable(size, width, height);
  const [picked, setPicked] = useState(0);
  /** The sauce whose pizzas a short tray has. */
  const sauce = picked % size;
  const line = isUpright ? { rows: 1, cols: size } : { rows: size, cols: 1 };
  const [hand, setHand] = useState<{ piece: string | null; board: PartialBoard }>();
  const held = hand?.board === board ? hand.piece : null;
  const setHeld = (piece: string | null): void => setHand({ piece: onChange ? piece : null, board });
  const [dragged, setDragged] = useState<{ piece: string; x: number; y: number }>();
  const trayPiece = (at: number): string =>
    SAUCES[isShort ? sauce : Math.floor(at / size)] + TOPPINGS[at % size];
  const takeOff = (piece: string): void =>
    void (pieces.includes(piece) && onChange?.(withoutPieces(board, [piece])));

  // Only the tray takes a piece back, so a slip or a swipe removes nothing.
  const drag = useDrag((from) => {
    const piece = from.grid === "board" ? pieces[from.cell] : trayPiece(from.cell);
    if (!piece || !onChange || from.grid === "sauces") return undefined;
    return {
      onMove: (_, { clientX, clientY }) => setDragged({ piece, x: clientX, y: clientY }),
      onEnd(over) {
        setDragged(undefined);
        if (over?.grid === "board" && pieces[over.cell] !== piece)
          onChange(withPiece(board, over.cell, piece));
        if (over && over.grid !== "board" && from.grid === "board") takeOff(piece);
      },
    };
  });

  /** A second press on a piece that was picked up from the board takes it off. */
  function pressCell(at: number): void {
    if (!held) setHeld(pieces[at]);
    else if (held === pieces[at]) takeOff(held);
    else onChange?.(withPiece(board, at, held));
  }

  return (
    <div
      class={`table${isUpright ? " upright" : ""}${size >= LARGE ? " large" : ""}${onChange ? "" : " solution"}`}
      ref={room}
      style={{ "--cell-side": `${cell}px`, "--tray-side": `${trayCell}px` }}
      {...drag}
    >
      <CellGrid
        rows={size}
        cols={size}
        name="Board"
        look={(at) => {
          const piece = pieces[at];
          const ghost = shown?.[at];
          const isMarked = marked.some(({ row, col }) => row * size + col === at);
          return {
            label: `Row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}: ${piece ?? "empty"}${isMarked ? ", marked" : ""}`,
            class: `${isMarked ? "marked" : ""} ${piece ? "filled" : (ghost?.as ?? "")}`,
            pressed: held !== null && held === piece ? true : undefined,
            content: piece ? (
              <Piece name={piece} cell={cell} />
            ) : (
              ghost && <Piece name={ghost.piece} cell={cell} class="ghost" />
            ),
          };
        }}
        onPress={pressCell}
        onDoubleClick={(at) => held !== null && held === pieces[at] && takeOff(held)}
        onKey={({ key }, at) => {
          const isRemoval = key === "Delete" || key === "Backspace";
          if (isRemoval && pieces[at]) takeOff(pieces[at]);
          return isRemoval;
        }}
      />
      <div class="tray">
        {isShort && (
          <CellGrid
            {...line}
            name="Sauces"
            look={(at) => ({
              label: `Pizzas with sauce ${SAUCES[at]}`,
              class: pieces.filter((piece) => piece?.[0] === SAUCES[at]).length === size ? "used" : undefined,
              pressed: at === sauce,
              content: <Piece name={`${SAUCES[at]}*`} cell={trayCell} />,
            })}
            onPress={setPicked}
          />
        )}
        <CellGrid
          {...(isShort ? line : { rows: size, cols: size })}
          name="Pieces"
          look={(at) => {
            const piece = trayPiece(at);
            const isUsed = pieces.includes(piece);
            return {
              label: isUsed ? `${piece}, on the board` : piece,
              class: isUsed ? "used" : undefined,
              pressed: piece === held,
              content: <Piece name={piece} cell={trayCell} />,
            };
          }}
          onPress={(at) => setHeld(trayPiece(at) === held ? null : trayPiece(at))}
        />
      </div>
      {dragged && (
        <div class="dragged" style={{ left: dragged.x, top: dragged.y }}>
          <Piece name={dragged.piece} />
        </div>
      )}
    </div>
  );
}
