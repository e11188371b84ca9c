import { type Move, MoveList, type Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS, prefersLessMotion } from "../shared/browser.js";
import { Button } from "../shared/controls.js";
import { colorsOf, paint } from "./paint.js";
import { useZoom } from "./use-zoom.js";

const TURN_MILLISECONDS = 190;

interface Props {
  readonly puzzle: Puzzle;
  /** The moves from the puzzle to the board. */
  readonly path: Uint32Array;
  readonly board: Puzzle;
  readonly strays: readonly boolean[];
  readonly hint?: Move;
  /** Whether moves come slowly enough to be seen turning. */
  readonly animates: boolean;
  readonly onTurn: (move: Move) => void;
}

/** A block, and the cell in it that is pointed at. */
interface Aim {
  readonly row: number;
  readonly col: number;
  readonly cell: number;
}

/** The move that leads from the end of one path to the end of the other, if one does. */
function moveBetween(before: Uint32Array, after: Uint32Array): Move | undefined {
  if (after.length === before.length + 1) return new MoveList(after).at(-1);
  const undone = after.length === before.length - 1 ? new MoveList(before).at(-1) : undefined;
  return undone && { ...undone, clockwise: !undone.clockwise };
}

function readout({ tiles, cols, facings, repeats }: Puzzle, cell: number, isStray: boolean): string {
  const placeOf = (at: number): string => `row ${Math.floor(at / cols) + 1}, column ${(at % cols) + 1}`;
  const facing = facings?.[cell] ? `, facing ${["up", "left", "down", "right"][facings[cell]]}` : "";
  const home = !isStray
    ? ", at home"
    : repeats || tiles[cell] === cell + 1
      ? ""
      : `, belongs at ${placeOf(tiles[cell] - 1)}`;
  return `At ${placeOf(cell)}: ${tiles[cell]}${facing}${home}`;
}

export function Board({ puzzle, path, board, strays, hint, animates, onTurn }: Props): JSX.Element {
  const { rows, cols, block = 2 } = board;
  const { frame, side, width, height, zoomIn, zoomOut } = useZoom(rows, cols);
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef<{ puzzle: Puzzle; path: Uint32Array; move?: Move; start: number }>({
    puzzle,
    path,
    start: 0,
  });
  const [clockwise, setClockwise] = useState(true);
  const [aimed, setAimed] = useState<Aim & { isShown?: boolean }>();
  const [scrolls, setScrolls] = useState(0);
  const colors = useMemo(() => colorsOf(puzzle), [puzzle]);
  const aimAt = (row: number, col: number, cell?: number): Aim => {
    const corner = {
      row: Math.max(0, Math.min(rows - block, row)),
      col: Math.max(0, Math.min(cols - block, col)),
    };
    return { ...corner, cell: Math.min(rows * cols - 1, cell ?? corner.row * cols + corner.col) };
  };
  const aim = aimAt(aimed?.row ?? 0, aimed?.col ?? 0, aimed?.cell);
  /** A press on a hint's block turns it the way that its arrow shows. */
  const moveAt = ({ row, col }: Aim, isReversed = false): Move => ({
    ...{ row, col },
    clockwise: (hint?.row === row && hint.col === col ? hint.clockwise : clockwise) !== isReversed,
  });

  useLayoutEffect(() => {
    if (latest.current.path !== path) {
      const isSeen = animates && latest.current.puzzle === puzzle && !prefersLessMotion();
      latest.current = {
        puzzle,
        path,
        move: isSeen ? moveBetween(latest.current.path, path) : undefined,
        start: performance.now(),
      };
    }
    const { move, start } = latest.current;
    let request = 0;
    const draw = (): void => {
      const left = move ? Math.max(0, 1 - (performance.now() - start) / TURN_MILLISECONDS) ** 2 : 0;
      const turning = move && left > 0 ? { move, left } : undefined;
      const view = { side, left: frame.current?.scrollLeft ?? 0, top: frame.current?.scrollTop ?? 0 };
      const marks = {
        hint,
        cursor: aimed?.isShown ? moveAt(aim) : undefined,
        strays: strays.includes(true) ? strays : undefined,
      };
      if (canvas.current) paint(canvas.current, { board, colors, turning, ...view, ...marks });
      if (turning) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [board, aimed, hint, clockwise, side, width, height, scrolls]);

  function bringIntoView({ row, col }: Pick<Move, "row" | "col">): void {
    const { scrollLeft = 0, scrollTop = 0 } = frame.current ?? {};
    const nearest = (scroll: number, corner: number, room: number): number =>
      Math.min(corner * side, Math.max(scroll, (corner + block) * side - room));
    frame.current?.scrollTo(nearest(scrollLeft, col, width), nearest(scrollTop, row, height));
  }
  useLayoutEffect(() => hint && bringIntoView(hint), [hint?.row, hint?.col]);

  /** The block whose centre is nearest to the pointer. A hint's arrow, which may lie off centre, counts as its block. */
  function pointedAt({ offsetX, offsetY }: MouseEvent): Aim {
    const x = (offsetX + (frame.current?.scrollLeft ?? 0)) / side;
    const y = (offsetY + (frame.current?.scrollTop ?? 0)) / side;
    const cell = Math.max(0, Math.floor(y) * cols + Math.min(cols - 1, Math.floor(x)));
    const shift = (block % 2) / 2;
    const isOnArrow =
      hint &&
      Math.hypot(x - hint.col - block / 2 - shift, y - hint.row - block / 2 + shift) <
        Math.max(0.25, 12 / side);
    return isOnArrow
      ? aimAt(hint.row, hint.col, cell)
      : aimAt(Math.round(y - block / 2), Math.round(x - block / 2), cell);
  }

  function press(event: MouseEvent, isReversed: boolean): void {
    event.preventDefault();
    setAimed({ ...aimed, ...pointedAt(event) });
    onTurn(moveAt(pointedAt(event), isReversed));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.altKey || (!step && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    const next = step ? aimAt(aim.row + step[0], aim.col + step[1]) : aim;
    setAimed({ ...next, isShown: true });
    bringIntoView(next);
    if (!step) onTurn(moveAt(aim, event.shiftKey));
  }

  const hide = (): void => setAimed(aimed && { ...aim, isShown: false });
  return (
    <>
      <div class="frame" ref={frame} onScroll={() => setScrolls(scrolls + 1)}>
        <div style={{ width: side * cols, height: side * rows }}>
          <canvas
            ref={canvas}
            style={{ width, height }}
            tabIndex={0}
            aria-label={`A ${rows} by ${cols} board. Arrow keys pick a block, and Enter turns it.`}
            onPointerMove={(event) =>
              event.pointerType === "mouse" && setAimed({ ...pointedAt(event), isShown: true })
            }
            onPointerLeave={hide}
            onFocus={(event) =>
              event.currentTarget.matches(":focus-visible") && setAimed({ ...aim, isShown: true })
            }
            onBlur={hide}
            onClick={(event) => press(event, event.shiftKey)}
            onContextMenu={(event) => press(event, true)}
            onKeyDown={onKeyDown}
          />
        </div>
      </div>
      <div class="under-board">
        <Button
          label={clockwise ? "A press turns clockwise" : "A press turns anticlockwise"}
          title="The way that a press turns"
          onClick={() => setClockwise(!clockwise)}
        >
          {clockwise ? "↻" : "↺"}
        </Button>
        <p class="quiet" aria-live="polite">
          {aimed ? readout(board, aim.cell, strays[aim.cell]) : "Press the middle of a block to turn it."}
        </p>
        <Button label="Zoom out" disabled={!zoomOut} onClick={() => zoomOut?.()}>
          −
        </Button>
        <Button label="Zoom in" disabled={!zoomIn} onClick={() => zoomIn?.()}>
          +
        </Button>
      </div>
    </>
  );
}
