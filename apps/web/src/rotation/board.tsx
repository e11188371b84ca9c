import { type Move, MoveList, type Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS, prefersLessMotion } from "../shared/browser.js";
import { useZoom, Zoomed } from "../shared/zoom.js";
import { colorsOf, paint } from "./paint.js";
import { litArrowOf } from "./paint-marks.js";

const TURN_MILLISECONDS = 190;
/** A press this many pixels left of a pivot still counts as on it. */
const SLACK = 3;

interface Props {
  readonly puzzle: Puzzle;
  /** The moves from the puzzle to the board. */
  readonly path: Uint32Array;
  readonly board: Puzzle;
  readonly strays: readonly boolean[];
  readonly hint?: Move;
  /** The tiles to watch. */
  readonly ringed?: readonly number[];
  /** Whether moves come slowly enough to be seen turning. */
  readonly animates: boolean;
  /** Without it the board is only to be looked at. */
  readonly onTurn?: (move: Move) => void;
  readonly name: string;
}

/** The turn that a press would make, and the cell that is pointed at. */
interface Aim extends Move {
  readonly cell: number;
  readonly isShown?: boolean;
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
  const hasOtherHome = !repeats && tiles[cell] !== cell + 1;
  const whither = hasOtherHome ? `, belongs at ${placeOf(tiles[cell] - 1)}` : "";
  const home = isStray ? whither : ", at home";
  return `At ${placeOf(cell)}: ${tiles[cell]}${facing}${home}`;
}

/** A press to the right of a pivot turns clockwise. One to its left, a right click and Shift all turn anticlockwise. */
export function Board({
  puzzle,
  path,
  board,
  strays,
  hint,
  ringed,
  animates,
  onTurn,
  name,
}: Props): JSX.Element {
  const { rows, cols, block = 2 } = board;
  const zoom = useZoom(rows, cols);
  const { frame, side, width, height } = zoom;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef<{ path: Uint32Array; move?: Move; start: number }>({ path, start: 0 });
  const [aim, setAim] = useState<Aim>({ row: 0, col: 0, clockwise: true, cell: 0 });
  const colors = useMemo(() => colorsOf(puzzle), [puzzle]);
  const within = (row: number, col: number): Pick<Move, "row" | "col"> => ({
    row: Math.max(0, Math.min(rows - block, row)),
    col: Math.max(0, Math.min(cols - block, col)),
  });

  function bringIntoView({ row, col }: Pick<Move, "row" | "col">): void {
    const { scrollLeft = 0, scrollTop = 0 } = frame.current ?? {};
    const nearest = (scroll: number, corner: number, room: number): number =>
      Math.min((corner - 1) * side, Math.max(scroll, (corner + block + 1) * side - room));
    frame.current?.scrollTo(nearest(scrollLeft, col, width), nearest(scrollTop, row, height));
  }
  useLayoutEffect(() => hint && bringIntoView(hint), [hint?.row, hint?.col, side]);

  useLayoutEffect(() => {
    if (latest.current.path !== path) {
      const move = animates && !prefersLessMotion() ? moveBetween(latest.current.path, path) : undefined;
      latest.current = { path, move, start: performance.now() };
    }
    const { move, start } = latest.current;
    let request = 0;
    const draw = (): void => {
      const left = move ? Math.max(0, 1 - (performance.now() - start) / TURN_MILLISECONDS) ** 2 : 0;
      const turning = move && left > 0 ? { move, left } : undefined;
      const view = { side, left: frame.current?.scrollLeft ?? 0, top: frame.current?.scrollTop ?? 0 };
      const isSorted = !strays.includes(true);
      const marks = {
        hint,
        ringed,
        cursor: aim.isShown && onTurn ? aim : undefined,
        strays: isSorted ? undefined : strays,
      };
      if (canvas.current)
        paint(canvas.current, { board, colors, turning, hasPivots: onTurn !== undefined, ...view, ...marks });
      if (turning) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [board, aim, hint?.row, hint?.col, hint?.clockwise, ringed, side, width, height, zoom.left, zoom.top]);

  /** The turn of the lit arrow, if the pointer is on that, or else of the block whose centre is nearest. */
  function pointedAt({ offsetX, offsetY, shiftKey, type }: MouseEvent): Aim {
    const x = (offsetX + (frame.current?.scrollLeft ?? 0)) / side;
    const y = (offsetY + (frame.current?.scrollTop ?? 0)) / side;
    const cell = Math.max(0, Math.min(rows - 1, Math.floor(y)) * cols + Math.min(cols - 1, Math.floor(x)));
    const isReversed = shiftKey || type === "contextmenu";
    if (hint) {
      const lit = litArrowOf(side, board, hint);
      if (Math.hypot(x * side - lit.x, y * side - lit.y) <= lit.radius)
        return { ...hint, cell, clockwise: hint.clockwise && !isReversed };
    }
    const corner = within(Math.round(y - block / 2), Math.round(x - block / 2));
    const isRight = (x - corner.col - block / 2) * side >= -Math.min(SLACK, side / 10);
    return { ...corner, cell, clockwise: isRight && !isReversed };
  }

  function press(event: MouseEvent): void {
    event.preventDefault();
    const { row, col, clockwise } = pointedAt(event);
    onTurn?.({ row, col, clockwise });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.altKey || (!step && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    const move = {
      ...within(aim.row + (step?.[0] ?? 0), aim.col + (step?.[1] ?? 0)),
      clockwise: !event.shiftKey,
    };
    setAim({ ...move, cell: move.row * cols + move.col, isShown: true });
    bringIntoView(move);
    if (!step) onTurn?.(move);
  }

  const hide = (): void => setAim({ ...aim, isShown: false });
  const words = aim.isShown ? readout(board, aim.cell, strays[aim.cell]) : "";
  return (
    <Zoomed
      zoom={zoom}
      caption={
        <p class="quiet" aria-live="polite">
          {words}
        </p>
      }
    >
      <canvas
        ref={canvas}
        style={{ width, height }}
        tabIndex={0}
        aria-label={`${name}, ${rows} by ${cols}. Arrow keys pick a block${onTurn ? ", and Enter turns it" : ""}.`}
        onPointerMove={(event) =>
          event.pointerType === "mouse" && setAim({ ...pointedAt(event), isShown: true })
        }
        onPointerLeave={hide}
        onFocus={(event) =>
          event.currentTarget.matches(":focus-visible") && setAim({ ...aim, isShown: true })
        }
        onBlur={hide}
        onClick={press}
        onContextMenu={onTurn && press}
        onKeyDown={onKeyDown}
      />
    </Zoomed>
  );
}
