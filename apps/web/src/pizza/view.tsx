import {
  type Answer,
  type Board,
  clueStates,
  type Hint,
  type PartialBoard,
  type Puzzle,
  type Rating,
  renderSvg,
} from "@gridwright/pizza";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button, Message } from "../shared/controls.js";
import { UndoButtons } from "../shared/undo-buttons.js";
import { useStateOf } from "../shared/use-state-of.js";
import { useWorker } from "../shared/use-worker.js";
import type { View, ViewProps } from "../shared/view.js";
import { Cards } from "./cards.js";
import { emptyBoard, play, withoutPieces, withPiece } from "./game.js";
import type * as jobs from "./jobs.js";
import { Rules } from "./rules.js";
import { describeRating, Setter } from "./setter.js";
import { Table } from "./table.js";

export const view: View<Puzzle, PartialBoard, Answer> = { play, Component: PizzaView, alsoReads: "cards" };

function describeConflict(conflict: readonly number[]): string {
  const numbers = new Intl.ListFormat("en-GB").format(conflict.map((clue) => String(clue + 1)));
  return conflict.length === 1
    ? `No board meets clue ${numbers}.`
    : `Clues ${numbers} conflict: no board meets them all.`;
}

/** What a hint marks, and the move that it leads to. */
function marksOf(hint: Hint | undefined, board: PartialBoard) {
  if (hint?.status === "step") {
    const { place, steps } = hint;
    const follow = withPiece(board, place.row * board.length + place.col, place.piece);
    return {
      marked: [place],
      noted: steps.flatMap(({ cells }) => cells),
      clues: steps.flatMap(({ clues }) => clues),
      action: `Place ${place.piece}`,
      follow,
    };
  }
  if (hint?.status !== "mistake") return { marked: [], noted: [], clues: [], action: "Place" };
  const follow = withoutPieces(
    board,
    hint.remove.map(({ piece }) => piece),
  );
  return { marked: hint.remove, noted: hint.pieces, clues: hint.clues, action: "Take off", follow };
}

function PizzaView({ desk, shown, layout }: ViewProps<Puzzle, PartialBoard, Answer>): JSX.Element {
  const { puzzle, game, best } = shown;
  const position = useMemo(() => ({ puzzle, board: game }), [puzzle, game]);
  const [hint, setHint] = useStateOf<Hint | undefined>(position, () => undefined);
  const [wantsSolution, setWantsSolution] = useStateOf(position, () => false);
  const [rating, setRating] = useStateOf<Rating | undefined>(puzzle, () => undefined);
  const [hinter, rater] = [
    useWorker<typeof jobs>("pizza", desk.notice),
    useWorker<typeof jobs>("pizza", desk.notice),
  ];
  useEffect(() => hinter.cancel, [position]);
  useEffect(() => {
    rater.run("rate", puzzle, (found) => {
      setRating(found);
      desk.works.learn(
        puzzle,
        found.status === "solved" ? { status: "solved", board: found.board } : { status: found.status },
      );
    });
  }, [puzzle]);

  const solution = wantsSolution && best?.status === "solved" ? best.board : undefined;
  const board = solution ?? game;
  const states = useMemo(() => clueStates(puzzle, board), [puzzle, board]);
  const placed = board.flat().filter(Boolean).length;
  const met = states.filter((state) => state === "met").length;
  const isSolved = placed === puzzle.size ** 2 && met === states.length;
  const conflict = rating?.status === "impossible" ? rating.conflict : [];
  const { marked, noted, clues, action, follow } = marksOf(solution ? undefined : hint, game);

  function words(): ComponentChildren {
    if (solution)
      return `The ${rating?.status === "solved" && !rating.unique ? "smallest " : ""}solution. Your own board is kept: press Solve again to go back to it.`;
    if (isSolved) return "Solved: every clue is met.";
    if (conflict.length > 0) return describeConflict(conflict);
    if (hinter.busy || (wantsSolution && !rating)) return "Searching…";
    if (hint?.status === "step") return hint.steps.map(({ text }) => <p key={text}>{text}</p>);
    if (hint?.status === "mistake") return hint.text;
    if (hint?.status === "unknown" || (wantsSolution && rating?.status === "unknown"))
      return "The search ran out of time.";
    return `${placed} of ${puzzle.size ** 2} pieces placed, ${met} of ${states.length} clues met.`;
  }

  function askHint(): void {
    setWantsSolution(false);
    hinter.run("hint", position, setHint);
  }

  return layout({
    picture: () => renderSvg(puzzle, placed > 0 ? { status: "solved", board: board as Board } : undefined),
    stage: (
      <>
        <Table
          {...{ board, marked, noted }}
          onChange={solution ? undefined : (next) => desk.move("a move", next)}
        />
        <div class="toolbar">
          <UndoButtons desk={desk} />
          <Button
            disabled={!game.flat().some(Boolean)}
            onClick={() => desk.move("clearing the board", emptyBoard(puzzle.size))}
          >
            Clear
          </Button>
          <Button disabled={hinter.busy || (isSolved && !solution)} onClick={askHint}>
            Hint
          </Button>
          <Button disabled={!follow} onClick={() => follow && desk.move("a move", follow)}>
            {action}
          </Button>
          <Button
            primary
            pressed={wantsSolution}
            disabled={conflict.length > 0}
            onClick={() => setWantsSolution(!wantsSolution)}
          >
            Solve
          </Button>
        </div>
        <Message tone={isSolved ? "good" : conflict.length > 0 ? "bad" : undefined}>{words()}</Message>
        <p class="rating" role="status">
          {describeRating(rating)}
        </p>
        <Cards
          puzzle={puzzle}
          states={states.map((state, index) => (conflict.includes(index) ? "conflict" : state))}
          used={clues}
          onEdit={(label, edited) => desk.edit(label, edited)}
        />
      </>
    ),
    panels: (
      <>
        <Rules />
        <Setter desk={desk} />
      </>
    ),
  });
}
