import { type Move, type Puzzle, tileColor } from "@gridwright/rotation";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS, prefersLessMotion } from "../shared/browser.js";
import { paint } from "./paint.js";

const SLIDE_MILLISECONDS = 170;

interface Props {
  readonly board: Puzzle;
  /** The way that a plain press turns. */
  readonly clockwise: boolean;
  readonly hint?: Move;
  /** Whether moves come slowly enough to be seen sliding. */
  readonly slides: boolean;
  readonly onTurn: (move: Move) => void;
  readonly onUndo: () => void;
}

/** The cell that each tile left, if one move lies between the two boards. */
function originsOf(before: Puzzle, after: Puzzle): Map<number, number> {
  if (before.cols !== after.cols || before.rows !== after.rows) return new Map();
  const moved = before.tiles.flatMap((tile, cell) =>
    tile === after.tiles[cell] ? [] : [[tile, cell] as const],
  );
  return new Map(moved.length === 4 ? moved : []);
}

export function Board({ board, clockwise, hint, slides, onTurn, onUndo }: Props): JSX.Element {
  const { rows, cols, tiles } = board;
  const canvas = useRef<HTMLCanvasElement>(null);
  const slide = useRef({ board, origins: new Map<number, number>(), start: 0 });
  const [aim, setAim] = useState({ row: 0, col: 0, isShown: false });
  const [width, setWidth] = useState(0);
  const colors = useMemo(
    () => Array.from({ length: rows * cols + 1 }, (_, tile) => `rgb(${tileColor({ rows, cols }, tile)})`),
    [rows, cols],
  );
  const onBoard = (row: number, col: number): { row: number; col: number } => ({
    row: Math.max(0, Math.min(rows - 2, row)),
    col: Math.max(0, Math.min(cols - 2, col)),
  });
  const block = onBoard(aim.row, aim.col);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (slide.current.board !== board) {
      const origins = slides && !prefersLessMotion() ? originsOf(slide.current.board, board) : new Map();
      slide.current = { board, origins, start: performance.now() };
    }
    const { origins, start } = slide.current;
    let request = 0;
    const draw = (): void => {
      const time = origins.size > 0 ? Math.min(1, (performance.now() - start) / SLIDE_MILLISECONDS) : 1;
      const cursor = aim.isShown ? { ...block, clockwise } : undefined;
      if (canvas.current)
        paint(canvas.current, { board, colors, origins, progress: time * (2 - time), cursor, hint });
      if (time < 1) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [board, aim, hint, clockwise, width]);

  /** The block whose centre is nearest to the pointer. */
  function blockAt(event: JSX.TargetedMouseEvent<HTMLCanvasElement>): { row: number; col: number } {
    const side = event.currentTarget.clientWidth / cols;
    return onBoard(Math.round(event.offsetY / side) - 1, Math.round(event.offsetX / side) - 1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (step) setAim({ ...onBoard(block.row + step[0], block.col + step[1]), isShown: true });
    else if (event.key === "Enter" || event.key === " ")
      onTurn({ ...block, clockwise: clockwise !== event.shiftKey });
    else if (event.key === "Backspace" || (event.key === "z" && (event.ctrlKey || event.metaKey))) onUndo();
    else return;
    event.preventDefault();
  }

  const corner = block.row * cols + block.col;
  return (
    <>
      <canvas
        ref={canvas}
        class="tiles"
        style={{
          aspectRatio: `${cols} / ${rows}`,
          width: `min(100%, ${cols * 120}px, max(${cols * 8}px, ${(70 * cols) / rows}vh))`,
        }}
        tabIndex={0}
        aria-label={`A ${rows} by ${cols} board. Arrow keys pick a block, and Enter turns it.`}
        onPointerMove={(event) =>
          event.pointerType === "mouse" && setAim({ ...blockAt(event), isShown: true })
        }
        onPointerLeave={() => setAim({ ...aim, isShown: false })}
        onFocus={(event) =>
          event.currentTarget.matches(":focus-visible") && setAim({ ...aim, isShown: true })
        }
        onBlur={() => setAim({ ...aim, isShown: false })}
        onClick={(event) => onTurn({ ...blockAt(event), clockwise: clockwise !== event.shiftKey })}
        onContextMenu={(event) => {
          event.preventDefault();
          onTurn({ ...blockAt(event), clockwise: !clockwise });
        }}
        onKeyDown={onKeyDown}
      />
      <p class="unseen" aria-live="polite">
        {aim.isShown &&
          `Row ${block.row + 1}, column ${block.col + 1}: ${tiles[corner]}, ${tiles[corner + 1]} above ${tiles[corner + cols]}, ${tiles[corner + cols + 1]}`}
      </p>
    </>
  );
}
