import type { Move, Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";
import { Button } from "../shared/controls.js";
import { LESSONS } from "./lessons.js";
import type { Guide } from "./method.js";
import { describeTurn } from "./sentences.js";

const STAGES = ["the rows, from the top", "the last two rows, from the left", "the last block"];
/** The side of a cell in a sequence's pictures. */
const CELL = 14;

function stageOf({ rows, cols }: Puzzle, tiles: readonly number[]): number {
  const home = Math.max(...tiles) - 1;
  if (Math.floor(home / cols) < rows - 2) return 0;
  return home % cols < cols - 2 ? 1 : 2;
}

/** A small picture for each move, of the patch that the sequence stays in. */
function Sequence({
  name,
  moves,
  done,
}: {
  name: string;
  moves: readonly Move[];
  done: number;
}): JSX.Element {
  const top = Math.min(...moves.map(({ row }) => row));
  const left = Math.min(...moves.map(({ col }) => col));
  const height = Math.max(...moves.map(({ row }) => row)) - top + 2;
  const width = Math.max(...moves.map(({ col }) => col)) - left + 2;
  return (
    <ol class="sequence" aria-label={`The ${name}`}>
      {moves.map((move, index) => (
        <li key={index} aria-current={index === done ? "step" : undefined}>
          <svg
            width={width * CELL}
            height={height * CELL}
            viewBox={`0 0 ${width} ${height}`}
            role="img"
            aria-label={describeTurn(move)}
          >
            {Array.from({ length: width * height }, (_, cell) => (
              <rect
                key={cell}
                x={(cell % width) + 0.05}
                y={Math.floor(cell / width) + 0.05}
                width="0.9"
                height="0.9"
              />
            ))}
            <g transform={`translate(${move.col - left} ${move.row - top})`}>
              <rect width="2" height="2" rx="0.3" />
              <text x="1" y="1.55">
                {move.clockwise ? "↻" : "↺"}
              </text>
            </g>
          </svg>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly guide: Guide;
  readonly lesson?: number;
  readonly onHide: () => void;
}

/** What goes with a step of the method: its sequence, its stage, and the lesson's idea. The status has its aim. */
export function MethodPanel({ puzzle, guide: { step, done }, lesson, onHide }: Props): JSX.Element {
  const stage = stageOf(puzzle, step.tiles);
  const { title, text } = lesson ? LESSONS[lesson - 1] : { title: "", text: "" };
  return (
    <div class="method">
      <div class="spread">
        <h2>
          {step.sequence ? `The ${step.sequence}` : "This step"}{" "}
          <small>
            move {done + 1} of {step.moves.length}
          </small>
        </h2>
        <Button once onClick={onHide}>
          Let me try
        </Button>
      </div>
      {step.sequence && <Sequence name={step.sequence} moves={[...step.moves]} done={done} />}
      {lesson && (
        <p>
          <b>
            Lesson {lesson} of {LESSONS.length}: {title}.
          </b>{" "}
          {text}
        </p>
      )}
      <p class="quiet">
        This is stage {stage + 1} of {STAGES.length}: {STAGES[stage]}. The ringed tiles are the ones to watch.
        After a move of your own, the method goes on from there.
        {!lesson && " The Menu has lessons, which take one idea at a time."}
      </p>
    </div>
  );
}
