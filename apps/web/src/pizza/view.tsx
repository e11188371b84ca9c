import {
  type Answer,
  type Board,
  clueStates,
  framesOf,
  type Hint,
  type PartialBoard,
  type Puzzle,
  renderSvg,
} from "@gridwright/pizza";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, Choice, Form } from "../shared/controls.js";
import { PlayScreen } from "../shared/play-screen.js";
import { type Shown, toggleActions } from "../shared/solution-toggle.js";
import { THUMBNAIL } from "../shared/thumbnail.js";
import type { View } from "../shared/view.js";
import { BoardPicture, Drawn, Question } from "./board-picture.js";
import { Cards } from "./cards.js";
import { spanAt } from "./hint-span.js";
import { HowToPlay } from "./how-to-play.js";
import { MakeScreen } from "./make-screen.js";
import { emptyBoard, GRADES, type Level, rules, SIZES, withoutPieces, withPiece } from "./rules.js";
import { describeConflict } from "./sentences.js";
import { type PizzaWorkspace, setsOf } from "./sets.js";
import { Table } from "./table.js";
import type { PizzaCalls } from "./worker-calls.js";

export const view: View<Puzzle, PartialBoard, Shown, Answer, Level, PizzaCalls> = {
  rules,
  Play,
  Drawn,
  Question,
  abridge: (message) => message.replace(/(the board breaks clue \d+).*/, "$1"),
  make: { Screen: MakeScreen, add: (workspace, text) => setsOf(workspace).addText(text) },
  alsoReads: "cards",
};

/** A hint, and which of its parts is on show. */
interface Reading {
  readonly hint: Hint;
  readonly part: number;
}

function LevelForm({ level, onDeal }: { level: Level; onDeal: (level: Level) => void }): JSX.Element {
  const [chosen, setChosen] = useState(level);
  return (
    <Form onSubmit={() => onDeal(chosen)}>
      <Choice
        label="Size"
        value={chosen.size}
        options={SIZES}
        name={(side) => `${side}×${side}`}
        onChange={(size) => setChosen({ ...chosen, size })}
      />
      <Choice
        label="Difficulty"
        value={chosen.difficulty}
        options={GRADES}
        onChange={(difficulty) => setChosen({ ...chosen, difficulty })}
      />
      <Button primary>Start</Button>
    </Form>
  );
}

/** The move that a hint leads to. */
function outcomeOf(
  hint: Hint | undefined,
  board: PartialBoard,
): { label: string; board: PartialBoard } | undefined {
  if (hint?.status === "mistake")
    return {
      label: "Take off",
      board: withoutPieces(
        board,
        hint.remove.map(({ piece }) => piece),
      ),
    };
  if (hint?.status !== "step") return undefined;
  const { row, col, piece } = hint.place;
  return { label: `Place ${piece}`, board: withPiece(board, row * board.length + col, piece) };
}

function Play({ workspace }: { readonly workspace: PizzaWorkspace }): JSX.Element {
  const { games, solutions } = workspace;
  const game = games.current;
  const { puzzle, moves } = game;
  const blank = useMemo(() => emptyBoard(puzzle.size), [game]);
  const own = moves.at(-1) ?? blank;
  const best = solutions.of(game.text);
  const isShowing = game.aid?.showsSolution === true;
  useEffect(() => workspace.solutions.find(game.text), [game, isShowing]);
  const solution = isShowing && best?.status === "solved" ? best.board : undefined;
  const board = solution ?? own;
  const states = useMemo(() => clueStates(puzzle, board), [puzzle, board]);
  const placed = board.flat().filter(Boolean).length;
  const isSolved = !solution && rules.isSolved(puzzle, moves);

  const { hint, part = 0 } = (isShowing ? undefined : (game.hint.value as Reading | undefined)) ?? {};
  const frames = useMemo(
    () => (hint?.status === "step" ? framesOf(puzzle.size, hint.steps, own) : []),
    [hint],
  );
  const frame = frames.at(part);
  const { first, last } = hint?.status === "step" ? spanAt(hint.steps, frames, part) : { first: 0, last: 0 };
  const outcome = outcomeOf(hint, own);
  const read = (found: Hint, to: number): void => {
    game.hint.value = { hint: found, part: to };
  };
  const onward =
    hint && part + 1 < frames.length
      ? { label: part < last ? "Next" : "Next hint", run: () => read(hint, part + 1) }
      : outcome && { label: outcome.label, run: () => game.play([outcome.board]) };
  const askHint = (): void =>
    games.helping.run(
      (worker) => worker.hint(puzzle, own),
      (found) => {
        if (game.moves === moves) read(found, 0);
      },
      moves,
    );

  function status(): string {
    if (solution) return "This is the solver's board. Your own is kept.";
    if (hint?.status === "impossible") return describeConflict(hint.conflict);
    if (best?.status === "impossible")
      return "No board meets all of these clues. Hint says which are to blame.";
    if (games.helping.isBusyWith(moves) || (isShowing && solutions.finding.isBusy)) return "Searching…";
    if (isShowing || hint?.status === "unknown") return "The solver found no answer.";
    if (frame) return frame.text;
    if (hint?.status === "mistake") return hint.text;
    if (isSolved) return "Every clue is right.";
    const broken = states.filter((state) => state === "broken").length;
    if (placed === 0) return "Put every pizza on the board, so that all the clues are right.";
    const { progress } = game;
    if (broken === 0) return `${progress}.`;
    return `${progress}, and ${broken} ${broken === 1 ? "clue is" : "clues are"} broken.`;
  }

  const marks =
    frame ??
    (hint?.status === "mistake"
      ? { cells: hint.pieces, clues: hint.clues }
      : { cells: [], clues: hint?.status === "impossible" ? hint.conflict : [] });
  const picture = (): string =>
    renderSvg(puzzle, placed > 0 ? { status: "solved", board: board as Board } : undefined);
  function editCopy(): void {
    setsOf(workspace).addText(game.text);
    workspace.page.goTo("make");
  }
  return (
    <PlayScreen
      workspace={workspace}
      board={
        <Table
          board={board}
          marked={marks.cells}
          shown={frame?.board}
          onChange={isShowing ? undefined : (next) => game.play([next])}
        />
      }
      side={
        <>
          <Cards puzzle={puzzle} states={states} marked={marks.clues} />
          <HowToPlay />
        </>
      }
      status={status()}
      isBad={best?.status === "impossible"}
      extra={
        hint &&
        onward && (
          <div class="stepper">
            {frames.length > 1 && (
              <>
                <Button
                  label="Previous part of the hint"
                  disabled={part === 0}
                  onClick={() => read(hint, part - 1)}
                >
                  ‹
                </Button>
                <span class="quiet">
                  {part - first + 1}/{last - first + 1}
                </span>
              </>
            )}
            <Button primary onClick={onward.run}>
              {onward.label}
            </Button>
            {frames.length > 3 && (
              <Button label="Skip to the end of the hint" onClick={part < last && (() => read(hint, last))}>
                »
              </Button>
            )}
          </div>
        )
      }
      ending={isSolved ? { title: "Solved!" } : undefined}
      actions={{ ...toggleActions(game, blank), hint: !isSolved && !isShowing && (onward?.run ?? askHint) }}
      solveLabel={isShowing ? "Hide" : "Solve"}
      levelForm={<LevelForm level={games.level} onDeal={(level) => games.deal(level)} />}
      thumbnailOf={({ puzzle: { size }, moves: boards }) => (
        <BoardPicture board={boards.at(-1) ?? emptyBoard(size)} cell={THUMBNAIL / size} />
      )}
      commands={[
        { label: "Download picture", run: () => workspace.page.download("pizza.svg", [picture()]) },
        {
          label: "Download sheet",
          run: () => setsOf(workspace).downloadSheet(puzzle),
        },
        { label: "Copy to Make", run: editCopy },
      ]}
    />
  );
}
