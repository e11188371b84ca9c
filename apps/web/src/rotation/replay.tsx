import { counted, grouped } from "@gridwright/io-core";
import { type Answer, applyMoves, MoveList, type Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "./board.js";
import { isSlowEnoughToTurn, Player } from "./player.js";
import { misplaced, solves } from "./rules.js";

/** An answer's moves with a slider. A wrong answer starts at their end, which shows its tiles out of place. */
export function Replay({
  puzzle,
  answer,
  name,
}: {
  puzzle: Puzzle;
  answer: Answer;
  name: string;
}): JSX.Element {
  const moves = useMemo(() => MoveList.from(answer.status === "solved" ? answer.moves : []), [answer]);
  const [chosen, setChosen] = useState(() => (solves(puzzle, moves) ? 0 : moves.length));
  const [isPlaying, setPlaying] = useState(false);
  const played = Math.min(chosen, moves.length);
  const path = useMemo(() => moves.slice(0, played), [moves, played]);
  const board = useMemo(() => applyMoves(puzzle, path), [path]);
  const strays = useMemo(() => misplaced(board), [board]);
  return (
    <div class="replay">
      <Board
        puzzle={puzzle}
        board={board}
        strays={strays}
        name={name}
        path={path.packed}
        hint={isPlaying ? undefined : moves.at(played)}
        animates={!isPlaying || isSlowEnoughToTurn(moves.length)}
      />
      <Player
        name={name}
        played={played}
        isPlaying={isPlaying}
        length={moves.length}
        onSeek={setChosen}
        onPlaying={setPlaying}
      />
      <p class="quiet">
        Move {grouped(played)} of {grouped(moves.length)}, {counted(strays.filter(Boolean).length, "tile")}{" "}
        out of place
      </p>
    </div>
  );
}
