import {
  type Answer,
  clueStates,
  type Difficulty,
  format,
  type Hint,
  type PartialBoard,
  type Puzzle,
  renderSvg,
} from "@gridwright/pizza";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { randomSeed } from "../shared/browser.js";
import { Button, Choice, ErrorNotice, Panel } from "../shared/controls.js";
import { useStateOf } from "../shared/use-state-of.js";
import { useWorker } from "../shared/use-worker.js";
import type { View, ViewProps } from "../shared/workbench.js";
import { Cards } from "./cards.js";
import type * as jobs from "./jobs.js";
import { emptyBoard, Table, withPiece } from "./table.js";

const TOO_HARD = "The search ran out of time.";

function describeConflict(conflict: readonly number[]): string {
  const numbers = new Intl.ListFormat("en-GB").format(conflict.map((clue) => String(clue + 1)));
  return conflict.length === 1
    ? `No board meets clue ${numbers}.`
    : `Clues ${numbers} conflict: no board meets them all.`;
}

export const view: View<Puzzle> = { Component: PizzaView };

function PizzaView({ puzzle, active, onEdit, onNew, files }: ViewProps<Puzzle>): JSX.Element {
  const { size } = puzzle;
  const empty = useMemo(() => emptyBoard(size), [size]);
  // Editing a clue leaves the pieces where they are. Any other new puzzle clears the board.
  const [edit, setEdit] = useState<{ puzzle: Puzzle; board: PartialBoard }>();
  const [board, setBoard] = useStateOf(puzzle, () => (edit?.puzzle === puzzle ? edit.board : empty));
  const position = useMemo(() => ({ puzzle, board }), [puzzle, board]);
  const [hint, setHint] = useStateOf<Hint | undefined>(position, () => undefined);
  const [answer, setAnswer] = useStateOf<Answer | undefined>(puzzle, () => undefined);
  const [conflict, setConflict] = useStateOf<readonly number[]>(puzzle, () => []);
  const [solver, checker] = [useWorker<typeof jobs>("pizza"), useWorker<typeof jobs>("pizza")];
  useEffect(() => solver.cancel, [position]);
  useEffect(() => {
    if (active)
      checker.run(
        "hint",
        { puzzle, board: empty },
        (found) => found.status === "impossible" && setConflict(found.conflict),
      );
    return checker.cancel;
  }, [puzzle, active]);

  const states = useMemo(() => clueStates(puzzle, board), [position]);
  const placed = board.flat().filter(Boolean).length;
  const met = states.filter((state) => state === "met").length;
  const isSolved = placed === size * size && met === states.length;
  const solve = (): void =>
    solver.run("solve", puzzle, (found) => {
      setAnswer(found);
      if (found.status === "solved") setBoard(found.board);
    });

  return (
    <div class="layout">
      <div class="stage">
        <Table
          board={board}
          marked={hint?.status === "step" ? [hint.place] : hint?.status === "mistake" ? hint.pieces : []}
          onChange={setBoard}
        />
        <p class={isSolved ? "headline success" : "headline"} role="status">
          {isSolved
            ? "Solved: every clue is met."
            : `${placed} of ${size * size} pieces placed, ${met} of ${states.length} clues met`}
        </p>
        <ErrorNotice message={conflict.length > 0 ? describeConflict(conflict) : undefined} />
        <Cards
          puzzle={puzzle}
          states={states.map((state, index) => (conflict.includes(index) ? "conflict" : state))}
          used={hint?.status === "step" ? hint.steps.flatMap((step) => step.clues) : []}
          onEdit={(edited) => {
            setEdit({ puzzle: edited, board });
            onEdit(edited);
          }}
        />
      </div>
      <div class="side">
        <Panel title="Play">
          <div class="row">
            <Button disabled={isSolved} onClick={() => solver.run("hint", position, setHint)}>
              Hint
            </Button>
            <Button disabled={placed === 0} onClick={() => setBoard(empty)}>
              Clear
            </Button>
            <Button primary onClick={solver.busy ? solver.cancel : solve}>
              {solver.busy ? "Stop" : "Solve"}
            </Button>
          </div>
          <div role="status">
            {hint?.status === "step" && (
              <div class="notice hint">
                <ol>
                  {hint.steps.map(({ text }) => (
                    <li key={text}>{text}</li>
                  ))}
                </ol>
                <Button
                  onClick={() => setBoard(withPiece(board, hint.place.row, hint.place.col, hint.place.piece))}
                >
                  Place {hint.place.piece}
                </Button>
              </div>
            )}
            {hint?.status === "mistake" && <p class="notice">{hint.text}</p>}
            {(hint?.status === "impossible" || answer?.status === "impossible") && (
              <p class="notice">No board meets every clue.</p>
            )}
          </div>
          <ErrorNotice
            message={hint?.status === "unknown" || answer?.status === "unknown" ? TOO_HARD : solver.error}
          />
          <p class="quiet">
            Press a piece, then a cell. On a card, green means that the piece is there, and a cross that it is
            not. Press a card to edit it.
          </p>
        </Panel>
        <NewPuzzle onNew={onNew} />
        {files({ picture: () => renderSvg(puzzle, answer), output: answer && (() => format([answer])) })}
      </div>
    </div>
  );
}

function NewPuzzle({ onNew }: Pick<ViewProps<Puzzle>, "onNew">): JSX.Element {
  const [size, setSize] = useState(3);
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const worker = useWorker<typeof jobs>("pizza");
  const make = (): void => worker.run("make", { size, difficulty, seed: randomSeed() }, onNew);
  return (
    <Panel title="Another puzzle">
      <div class="row">
        <Choice
          label="Size"
          value={size}
          options={[3, 4, 5, 6, 7, 8]}
          name={(side) => `${side}×${side}`}
          onChange={setSize}
        />
        <Choice<Difficulty>
          label="Difficulty"
          value={difficulty}
          options={["easy", "medium", "hard"]}
          onChange={setDifficulty}
        />
        <Button onClick={worker.busy ? worker.cancel : make}>
          {worker.busy ? "Making… Cancel" : "New puzzle"}
        </Button>
      </div>
      <ErrorNotice message={worker.error} />
    </Panel>
  );
}
