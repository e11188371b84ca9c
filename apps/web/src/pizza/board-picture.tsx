// Boards and clues that are only looked at: in Check, and as thumbnails.
import { type Answer, type ClueState, clueStates, type PartialBoard, type Puzzle } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { revived } from "../model/rules.js";
import type { DrawnProps } from "../shared/view.js";
import { CardList } from "./cards.js";
import { Piece } from "./piece.js";

/** In Check, the side of a cell of a board and of a card, in pixels. */
const BOARD_CELL = 56;
const CARD_CELL = 36;

interface Props {
  readonly board: PartialBoard;
  /** The side of a cell in pixels, if there is room. */
  readonly cell: number;
  readonly name?: string;
}

/** A pizza that is there twice is marked. */
export function BoardPicture({ board, cell, name = "The board" }: Props): JSX.Element {
  const pieces = board.flat();
  const isRepeated = (piece: string | null): boolean =>
    piece !== null && pieces.indexOf(piece) !== pieces.lastIndexOf(piece);
  return (
    <span
      class="board-picture"
      style={{ "--cols": board.length, width: board.length * cell }}
      role="img"
      aria-label={`${name}: ${board.map((row) => row.join(" ")).join(", ")}`}
    >
      {pieces.map((piece, at) => (
        <span key={at} class={isRepeated(piece) ? "repeated" : undefined}>
          {piece && <Piece name={piece} cell={Math.max(cell, 30)} />}
        </span>
      ))}
    </span>
  );
}

export const Drawn = ({ answer, name }: DrawnProps<Puzzle, Answer>): JSX.Element => (
  <BoardPicture board={answer.board} cell={BOARD_CELL} name={name} />
);

/** The clues, each with how the output's board stands to it. A board with a pizza twice is not held to them. */
export function Question({ puzzle, answer }: { puzzle: Puzzle; answer?: Answer }): JSX.Element {
  const states = useMemo(() => {
    const judged = answer?.status === "solved" ? revived(() => clueStates(puzzle, answer.board)) : undefined;
    return judged ?? puzzle.clues.map((): ClueState => "open");
  }, [puzzle, answer]);
  return <CardList puzzle={puzzle} states={states} marked={[]} cell={CARD_CELL} />;
}
