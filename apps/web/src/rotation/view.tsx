import { counted, grouped } from "@gridwright/io-core";
import {
  applyMoves,
  format,
  generate,
  type Move,
  MoveList,
  type Puzzle,
  renderSvg,
} from "@gridwright/rotation";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { randomSeed } from "../shared/browser.js";
import { Button, Choice, ErrorNotice, NumberField, Panel } from "../shared/controls.js";
import { useStateOf } from "../shared/use-state-of.js";
import { useWorker } from "../shared/use-worker.js";
import type { View, ViewProps } from "../shared/workbench.js";
import { Board } from "./board.js";
import { afterTurn, afterUndo, type Game, NEW_GAME, playedMoves, settled, withSolution } from "./game.js";
import type * as jobs from "./jobs.js";
import { movesPerSecond, Player } from "./player.js";

const HINT_SECONDS = 0.5;
/** Faster than this many moves a second, tiles jump. */
const FASTEST_SLIDE = 5;

function describeTurn({ row, col, clockwise }: Move): string {
  return `Turn the block at row ${row + 1}, column ${col + 1} ${clockwise ? "clockwise" : "anticlockwise"}.`;
}

export const view: View<Puzzle> = { Component: RotationView, alsoReads: "a Twiddle game ID" };

function RotationView({ puzzle, onNew, files }: ViewProps<Puzzle>): JSX.Element {
  const [game, setGame] = useStateOf(puzzle, () => NEW_GAME);
  const [playing, setPlaying] = useStateOf(game.solution, () => false);
  const [clockwise, setClockwise] = useState(true);
  const [seconds, setSeconds] = useState(3);
  const worker = useWorker<typeof jobs>("rotation");
  useEffect(() => worker.cancel, [puzzle]);

  const { solution, played } = game;
  const start = useMemo(() => applyMoves(puzzle, game.own), [puzzle, game.own]);
  const board = useMemo(() => applyMoves(start, playedMoves(game)), [start, played]);
  const isSorted = board.tiles.every((tile, cell) => tile === cell + 1);
  const hint = game.hinting && !worker.busy ? solution?.moves.at(played) : undefined;
  const made = game.own.length + played;

  function change(next: Game): void {
    worker.cancel();
    setPlaying(false);
    setGame(next);
  }
  function search(time: number, hinting: boolean): void {
    const from = { ...settled(game), hinting };
    setGame(from);
    worker.run("solve", { puzzle: board, seconds: time }, (found) => setGame(withSolution(from, found)));
  }

  return (
    <div class="layout">
      <div class="stage">
        <Board
          board={board}
          clockwise={clockwise}
          hint={hint}
          slides={!playing || movesPerSecond(solution?.moves.length ?? 0) <= FASTEST_SLIDE}
          onTurn={(move) => change(afterTurn(game, move))}
          onUndo={() => change(afterUndo(game))}
        />
        <p
          class={isSorted ? "headline success" : "headline"}
          role="status"
          aria-live={playing ? "off" : "polite"}
        >
          {isSorted
            ? `Sorted in ${counted(made, "move")}.`
            : hint
              ? describeTurn(hint)
              : `${counted(made, "move")} made`}
        </p>
        {solution && !worker.busy && (
          <Player
            length={solution.moves.length}
            played={played}
            playing={playing}
            onSeek={(to) => setGame({ ...game, played: to })}
            onPlaying={setPlaying}
          />
        )}
      </div>
      <div class="side">
        <Panel title="Play">
          <div class="row">
            <Button onClick={() => setClockwise(!clockwise)}>
              {clockwise ? "↻ Clockwise" : "↺ Anticlockwise"}
            </Button>
            <Button disabled={made === 0} onClick={() => change(afterUndo(game))}>
              Undo
            </Button>
            <Button disabled={made === 0} onClick={() => change(NEW_GAME)}>
              Restart
            </Button>
            <Button
              disabled={isSorted}
              onClick={() => (solution ? change({ ...game, hinting: true }) : search(HINT_SECONDS, true))}
            >
              Hint
            </Button>
          </div>
          <p class="quiet">
            Press where four tiles meet, or use the arrow keys and Enter. Shift or a right click turns the
            other way.
          </p>
        </Panel>
        <Panel title="Solver">
          <div class="row">
            <Choice
              label="Search for"
              value={seconds}
              options={[1, 3, 10, 60]}
              name={(value) => `${value} s`}
              onChange={setSeconds}
            />
            <Button
              primary
              disabled={isSorted}
              onClick={worker.busy ? worker.cancel : () => search(seconds, false)}
            >
              {worker.busy ? "Stop" : "Solve"}
            </Button>
          </div>
          <p class="figures" role="status">
            {solution && (
              <>
                <strong>{counted(solution.moves.length, "move")}</strong>{" "}
                {solution.shortest ? "proven shortest" : `lower bound ${grouped(solution.lowerBound)}`}
              </>
            )}
            {worker.busy && <span class="quiet"> searching…</span>}
          </p>
          <ErrorNotice message={game.isUnreachable ? "No moves can sort this board." : worker.error} />
        </Panel>
        <NewPuzzle onNew={onNew} />
        {files({
          picture: () => renderSvg(start, solution),
          output:
            solution &&
            (() => format([{ ...solution, moves: MoveList.from([...game.own, ...solution.moves]) }])),
        })}
      </div>
    </div>
  );
}

function NewPuzzle({ onNew }: Pick<ViewProps<Puzzle>, "onNew">): JSX.Element {
  const [rows, setRows] = useState(4);
  const [cols, setCols] = useState(4);
  const [scramble, setScramble] = useState<number | undefined>(10);
  const make = (): void =>
    onNew(generate({ size: [rows, cols], scramble, shuffle: scramble === undefined, seed: randomSeed() })[0]);
  return (
    <Panel title="Another board">
      <div class="row">
        <NumberField label="Rows" value={rows} min={2} max={100} onChange={setRows} />
        <NumberField label="Columns" value={cols} min={2} max={100} onChange={setCols} />
        <Choice
          label="Scramble"
          value={scramble}
          options={[3, 5, 10, 30, 300, 3000, undefined]}
          name={(moves) => (moves ? counted(moves, "move") : "shuffled")}
          onChange={setScramble}
        />
        <Button onClick={make}>New puzzle</Button>
      </div>
    </Panel>
  );
}
