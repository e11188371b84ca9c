import { type Answer, applyMoves, type Puzzle } from "@gridwright/rotation";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Game } from "../model/game.js";
import type { Workspace } from "../model/workspace.js";
import type { Viewport } from "../shared/canvas.js";
import { Button } from "../shared/controls.js";
import type { Command } from "../shared/play-menu.js";
import { PlayScreen } from "../shared/play-screen.js";
import { Thumbnail } from "../shared/thumbnail.js";
import { useListener } from "../shared/use-listener.js";
import type { View } from "../shared/view.js";
import { Board } from "./board.js";
import { Controller } from "./controller.js";
import { downloadsOf } from "./downloads.js";
import { HowToPlay } from "./how-to-play.js";
import { LESSONS } from "./lessons.js";
import { LevelForm } from "./level-form.js";
import { MethodPanel } from "./method-panel.js";
import { colorsOf, paint } from "./paint.js";
import { isSlowEnoughToTurn, Player } from "./player.js";
import { Replay } from "./replay.js";
import { type Action, type Aid, type Level, levelOfLesson, pathOf, rules } from "./rules.js";
import type { RotationCalls } from "./worker-calls.js";

const LONG_SEARCH_SECONDS = 60;

type RotationWorkspace = Workspace<Puzzle, Action, Aid, Answer, Level, RotationCalls>;

export const view: View<Puzzle, Action, Aid, Answer, Level, RotationCalls> = {
  rules,
  Play,
  Drawn: Replay,
  alsoReads: "a Twiddle ID, seed or link",
};

function thumbnailOf({ puzzle, moves }: Game<Puzzle, Action>): JSX.Element {
  const paintSmall = (canvas: HTMLCanvasElement, viewport: Viewport): void => {
    const board = applyMoves(puzzle, pathOf(moves).path);
    paint(canvas, { board, colors: colorsOf(puzzle), hasPivots: false, ...viewport });
  };
  return <Thumbnail grid={puzzle} paint={paintSmall} />;
}

/** The first board leads to the lessons, unless a level has been chosen, and the last lesson back to the usual boards. */
function nextAfter({ games }: RotationWorkspace): Command | undefined {
  const { level, text } = games.current;
  const isFirstVisit = text === rules.first && games.level === rules.firstLevel;
  const lesson = isFirstVisit ? 0 : level?.lesson;
  if (lesson === undefined) return undefined;
  if (lesson === LESSONS.length) return { label: "Next puzzle", run: () => games.deal(rules.firstLevel) };
  return { label: `Lesson ${lesson + 1}`, run: () => games.deal(levelOfLesson(lesson + 1)) };
}

function Play({ workspace }: { readonly workspace: RotationWorkspace }): JSX.Element {
  const { games, solutions } = workspace;
  const { download } = workspace.page;
  const game = games.current;
  const { puzzle } = game;
  const controller = useMemo(() => new Controller(game, solutions, games.helping), [game]);
  const { watched, canAsk, isSearching, ending, guide } = controller;
  const lesson = game.level?.lesson;
  const path = controller.path.value;
  const board = controller.board.value;
  const route = controller.route.value;
  const isPlaying = controller.isPlaying.value;
  const length = (watched ?? 0) + (route?.moves.length ?? 0);
  useEffect(() => {
    workspace.solutions.find(game.text);
    return () => controller.pause();
  }, [controller]);
  useListener("pagehide", () => controller.pause());

  const leave = isSearching
    ? { label: "Stop", run: () => games.helping.cancel() }
    : { label: "Hide", run: () => controller.hide() };
  const solve = watched === undefined ? { label: "Solve", run: canAsk && (() => controller.solve()) } : leave;
  const teach = controller.canTeach && !guide && { label: "Teach me", run: () => controller.teach() };
  const retry = ending?.retry ? { label: ending.retry, run: () => controller.retry() } : undefined;

  return (
    <PlayScreen
      workspace={workspace}
      board={
        <Board
          key={game}
          name="The board"
          puzzle={puzzle}
          board={board}
          path={path.packed}
          strays={controller.strays.value}
          hint={controller.nextMove}
          ringed={guide?.step.tiles}
          animates={!isPlaying || isSlowEnoughToTurn(length)}
          onTurn={(move) => controller.turn(move)}
        />
      }
      side={
        guide ? (
          <MethodPanel puzzle={puzzle} guide={guide} lesson={lesson} onHide={() => controller.hideMethod()} />
        ) : (
          <HowToPlay puzzle={puzzle} />
        )
      }
      status={controller.status}
      isBad={controller.best?.status === "impossible"}
      isQuiet={isPlaying}
      extra={
        watched === undefined ? (
          // It stands beside a hint, so the first screen is without it.
          teach &&
          (game.hint.value || lesson) && (
            <Button once onClick={teach.run}>
              {teach.label}
            </Button>
          )
        ) : (
          <Player
            name="The solution"
            length={length}
            isPlaying={isPlaying}
            played={watched}
            onSeek={(to, isPassing) => controller.seek(to, isPassing)}
            onPlaying={(wanted) => {
              if (wanted) controller.isPlaying.value = true;
              else controller.pause();
            }}
          />
        )
      }
      ending={ending && { ...ending, retry, next: nextAfter(workspace) }}
      actions={{
        undo: controller.undo,
        redo: controller.redo,
        restart: controller.restart,
        hint: canAsk && (() => controller.hint()),
        solve: solve.run,
      }}
      solveLabel={solve.label}
      levelForm={<LevelForm level={games.level} onDeal={(level) => games.deal(level)} />}
      thumbnailOf={thumbnailOf}
      commands={[
        ...(teach ? [{ ...teach, label: "Teach me the method" }] : []),
        ...(canAsk && !route?.shortest
          ? [{ label: "Search for a minute", run: () => controller.solve(LONG_SEARCH_SECONDS) }]
          : []),
        ...downloadsOf(puzzle, controller).map(({ label, name, write }) => ({
          label,
          run: () => download(name, write()),
        })),
      ]}
    />
  );
}
