// The method's first two stages: the rows from the top, and then the last two rows from the left.
import { type PackedMove, packMove } from "../model/moves.js";
import type { Lesson } from "./lesson.js";
import { endLine, type Leg, walkHome, walkNextToHome } from "./sentences.js";
import { columnEnd, movesAt, rowEnd, type Sequence } from "./sequences.js";

interface Walk {
  readonly legs: Leg[];
  readonly moves: PackedMove[];
}

/** In a row a tile goes sideways first, and in a column up or down first. That keeps it away from the placed tiles. */
function walkOf({ rows, cols }: Lesson, from: number, to: number, isSidewaysFirst: boolean): Walk {
  const walk: Walk = { legs: [], moves: [] };
  let row = Math.floor(from / cols);
  let col = from % cols;
  for (const isSideways of [isSidewaysFirst, !isSidewaysFirst]) {
    const across = isSideways ? (to % cols) - col : 0;
    const down = isSideways ? 0 : Math.floor(to / cols) - row;
    const cells = Math.abs(across + down);
    if (cells > 0) walk.legs.push({ direction: directionOf(across, down), cells });
    for (let step = 0; step < cells; step++) {
      const nextRow = row + Math.sign(down);
      const nextCol = col + Math.sign(across);
      // Of the two blocks that hold both cells, the lower one or the one on the right has no placed tile.
      const top = Math.min(row, nextRow, rows - 2);
      const left = Math.min(col, nextCol, cols - 2);
      const isClockwise = isSideways ? across > 0 === (row === top) : down < 0 === (col === left);
      walk.moves.push(packMove(top, left, isClockwise ? 1 : 0));
      row = nextRow;
      col = nextCol;
    }
  }
  return walk;
}

function directionOf(across: number, down: number): Leg["direction"] {
  if (across !== 0) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

function place(lesson: Lesson, tile: number, isInRow: boolean): void {
  const { legs, moves } = walkOf(lesson, lesson.cellOf(tile), tile - 1, isInRow);
  if (moves.length === 0) lesson.pass(tile);
  else lesson.take({ text: walkHome(tile, legs), tiles: [tile], placed: [tile] }, moves);
}

/** The last tile of a row or a column. The sequence's patch starts at the home of the tile `before` it. */
function placeLast(lesson: Lesson, tile: number, before: number, isInRow: boolean): void {
  if (lesson.isHome(tile)) {
    lesson.pass(tile);
    return;
  }
  const { cols } = lesson;
  const { legs, moves } = walkOf(lesson, lesson.cellOf(tile), tile - 1 + (isInRow ? cols : 1), isInRow);
  if (moves.length > 0)
    lesson.take(
      { text: walkNextToHome(tile, before, isInRow ? "below" : "right of", legs), tiles: [tile], placed: [] },
      moves,
    );
  const sequence: Sequence = isInRow ? rowEnd() : columnEnd();
  lesson.take(
    {
      text: endLine(sequence.name, tile, before),
      tiles: [before, tile],
      placed: [tile],
      sequence: sequence.name,
    },
    movesAt(sequence, Math.floor((before - 1) / cols), (before - 1) % cols),
  );
}

/** Places every tile but the four of the last block. */
export function placeLines(lesson: Lesson): void {
  const { rows, cols } = lesson;
  const lastTwoRows = (rows - 2) * cols + 1;
  for (let tile = 1; tile < lastTwoRows; tile++) {
    if (tile % cols === 0) placeLast(lesson, tile, tile - 1, true);
    else place(lesson, tile, true);
  }
  for (let upper = lastTwoRows; upper < lastTwoRows + cols - 2; upper++) {
    place(lesson, upper, false);
    placeLast(lesson, upper + cols, upper, false);
  }
}
