import {
  type Answer,
  applyMoves,
  formatTwiddle,
  lowerBound,
  type Move,
  type Puzzle,
  renderSvg,
} from "@gridwright/rotation";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../browser/files.js";
import { randomSeed } from "../shared/browser.js";
import { Button, Choice, Message, Panel } from "../shared/controls.js";
import { UndoButtons } from "../shared/undo-buttons.js";
import { useStateOf } from "../shared/use-state-of.js";
import { useWorker } from "../shared/use-worker.js";
import type { View, ViewProps } from "../shared/view.js";
import { Board } from "./board.js";
import { Figures } from "./figures.js";
import {
  afterTurn,
  followsLine,
  fromStart,
  type Game,
  misplaced,
  movesOf,
  NO_MOVES,
  play,
  routeFrom,
  solutionOf,
  solves,
} from "./game.js";
import { headline } from "./headline.js";
import type * as jobs from "./jobs.js";
import { NewBoard } from "./new-board.js";
import { movesPerSecond, Player } from "./player.js";

const HINT_SECONDS = 0.7;
/** Faster than this many moves a second, tiles jump. */
const FASTEST_TURNING = 5;

export const view: View<Puzzle, Game, Answer> = {
  play,
  Component: RotationView,
  alsoReads: "a Twiddle ID, seed or link",
};

function RotationView({ desk, shown, layout }: ViewProps<Puzzle, Game, Answer>): JSX.Element {
  const { puzzle, game, best } = shown;
  const [seconds, setSeconds] = useState(3);
  const worker = useWorker<typeof jobs>("rotation", desk.notice);
  const own = useMemo(() => movesOf(game), [puzzle, game.turns]);
  const route = useMemo(() => routeFrom(own, game.line, best), [own, game.line, best]);
  const [watched, setWatched] = useStateOf(route, () => 0);
  const [playing, setPlaying] = useStateOf(route, () => false);
  const [isHinting, setHinting] = useStateOf(own, () => false);
  useEffect(() => worker.cancel, [own]);

  const ahead = route?.moves ?? NO_MOVES;
  const path = useMemo(() => own.concat(ahead.slice(0, watched)), [own, watched && ahead, watched]);
  const board = useMemo(() => applyMoves(puzzle, path), [path]);
  const strays = useMemo(() => misplaced(board), [board]);
  const strayCount = strays.filter(Boolean).length;
  const hint = useMemo(
    () => (isHinting && !worker.busy && strayCount > 0 ? route?.moves.at(watched) : undefined),
    [isHinting, worker.busy, route, board],
  );
  const onward =
    strayCount === 0
      ? solutionOf(NO_MOVES, 0)
      : game.showsRoute && route
        ? solutionOf(ahead.slice(watched), Math.max(1, route.lowerBound - watched))
        : undefined;

  const adjust = (change: Partial<Game>): void =>
    desk.works.update(puzzle, { game: { ...desk.works.of(puzzle).game, ...change } });

  function turn(move: Move): void {
    const next = afterTurn(game, ahead.slice(0, watched), move);
    desk.move("a move", next);
    const moves = movesOf(next);
    if (solves(puzzle, moves)) desk.works.learn(puzzle, solutionOf(moves, lowerBound(puzzle)));
  }

  function search(time: number, startSeconds: number): void {
    const known = {
      route: route?.moves.packed,
      best: best?.status === "solved" ? best.moves.packed : undefined,
    };
    setPlaying(false);
    setWatched(0);
    adjust({ showsRoute: true });
    worker.run(
      "search",
      { puzzle, own: own.packed, ...known, seconds: time, startSeconds, seed: randomSeed() },
      ({ line, answer }) => {
        if (line) adjust({ line });
        for (const found of [line && fromStart(line), answer]) if (found) desk.works.learn(puzzle, found);
      },
    );
  }

  function giveHint(): void {
    setHinting(true);
    setPlaying(false);
    if (watched > 0 || route?.shortest || followsLine(own, game.line, best)) adjust({ showsRoute: true });
    else search(HINT_SECONDS, 0);
  }

  function solve(): void {
    const needsStart = own.length > 0 && !(best?.status === "solved" && best.shortest);
    setHinting(false);
    search(needsStart ? seconds / 2 : seconds, needsStart ? seconds / 2 : 0);
  }

  const isIdle = !worker.busy && best?.status !== "impossible";
  const saveGame = (): void =>
    download("twiddle.sav", [
      formatTwiddle(puzzle, path.concat(onward?.moves ?? []), {
        made: path.length,
      }),
    ]);
  return layout({
    picture: () =>
      renderSvg(
        board,
        best?.status === "impossible" ? { status: "impossible" } : strayCount > 0 ? onward : undefined,
      ),
    downloads: [{ label: "Download saved game", save: saveGame }],
    stage: (
      <>
        <Board
          {...{ puzzle, board, strays, hint }}
          path={path.packed}
          animates={!playing || movesPerSecond(ahead.length) <= FASTEST_TURNING}
          onTurn={turn}
        />
        <div class="toolbar">
          <UndoButtons desk={desk} />
          <Button
            disabled={path.length === 0}
            onClick={() =>
              own.length > 0 ? desk.move("the restart", { ...game, turns: [] }) : setWatched(0)
            }
          >
            Restart
          </Button>
          <Button disabled={!isIdle || strayCount === 0} onClick={giveHint}>
            Hint
          </Button>
          <Button primary disabled={!isIdle} onClick={solve}>
            Solve
          </Button>
          <Button disabled={!worker.busy} onClick={worker.cancel}>
            Stop
          </Button>
        </div>
        <Message
          tone={strayCount === 0 ? "good" : best?.status === "impossible" ? "bad" : undefined}
          isQuiet={playing}
        >
          {headline({
            own: own.length,
            watched,
            ahead: ahead.length,
            strays: strayCount,
            best,
            hint,
            isSearching: worker.busy,
          })}
        </Message>
        <Figures own={own.length} route={onward} best={best} />
        <Player
          length={worker.busy || (strayCount === 0 && watched === 0) ? 0 : ahead.length}
          played={watched}
          playing={playing}
          onSeek={(to) => {
            if (!game.showsRoute) adjust({ showsRoute: true });
            setWatched(to);
          }}
          onPlaying={setPlaying}
        />
      </>
    ),
    panels: (
      <>
        <Panel title="How to play">
          <p class="quiet">
            Bring the tiles into reading order{puzzle.facings ? ", each pointing up" : ""}. Those at home are
            pale, and the others have a dot. Press the middle of a block, or use the arrow keys and Enter.
            Shift or a right click turns it the other way.
          </p>
          <Choice
            label="Solve searches for"
            value={seconds}
            options={[1, 3, 10, 60]}
            name={(value) => `${value} s`}
            onChange={setSeconds}
          />
        </Panel>
        <NewBoard desk={desk} />
      </>
    ),
  });
}
