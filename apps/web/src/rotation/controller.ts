// What the buttons of Play do in rotation, and how the game then stands.

import { counted, grouped } from "@gridwright/io-core";
import {
  type Answer,
  applyMoves,
  type Impossible,
  lowerBound,
  type Move,
  MoveList,
  type Puzzle,
  type Solution,
} from "@gridwright/rotation";
import { reduced } from "@gridwright/rotation/internal";
import { computed, signal } from "@preact/signals";
import type { Game } from "../model/game.js";
import type { Job } from "../model/job.js";
import type { Solutions } from "../model/solutions.js";
import { followsLine, fromStart, type Line, lineOf, NO_MOVES, routeFrom, solutionOf } from "./lines.js";
import { type Action, type Aid, misplaced, pathOf } from "./rules.js";
import type { RotationCalls } from "./worker-calls.js";

/** How long Hint searches. */
const HINT_SECONDS = 0.7;
/** How long Solve searches. */
const SOLVE_SECONDS = 2;

const describeTurn = ({ row, col, clockwise }: Move): string =>
  `Turn the block at row ${row + 1}, column ${col + 1} ${clockwise ? "clockwise" : "anticlockwise"}.`;

function describeBest(best: Answer | undefined): string {
  if (best?.status !== "solved") return "";
  return `${best.shortest ? "Par" : "The best known"} is ${grouped(best.moves.length)}.`;
}

export class Controller {
  /** Whether the solution is playing by itself. */
  readonly isPlaying = signal(false);
  private readonly played = computed(() => pathOf(this.game.moves));
  private readonly seen = computed(() => this.game.aid?.watched);
  /** The moves from the start to the board on screen. */
  readonly path = computed(() =>
    this.played.value.path.concat(new MoveList(this.seen.value ?? NO_MOVES.packed)),
  );
  readonly board = computed(() => applyMoves(this.game.puzzle, this.path.value));
  readonly strays = computed(() => misplaced(this.board.value));
  private readonly strayCount = computed(() => this.strays.value.filter(Boolean).length);
  /** The shortest way that is known from the board on screen. */
  readonly route = computed<Solution | undefined>(() =>
    this.strayCount.value === 0
      ? solutionOf(NO_MOVES, 0)
      : routeFrom(this.path.value, this.game.aid?.line, this.best),
  );

  constructor(
    private readonly game: Game<Puzzle, Action, Aid>,
    private readonly solutions: Solutions<Puzzle, Answer>,
    private readonly searching: Job<RotationCalls>,
  ) {}

  get best(): Answer | undefined {
    return this.solutions.of(this.game.text);
  }

  /** How many of the solver's moves have been watched. Undefined while the solution is hidden. */
  get watched(): number | undefined {
    return this.seen.value?.length;
  }

  get isSearching(): boolean {
    return this.searching.isBusyWith(this.game);
  }

  get canAsk(): boolean {
    return this.strayCount.value > 0 && this.best?.status !== "impossible";
  }

  /** The move to point at: a hint, or the solution's next. */
  get nextMove(): Move | undefined {
    const isWanted =
      this.watched === undefined ? this.game.hint.value && !this.isSearching : !this.isPlaying.value;
    return isWanted ? this.route.value?.moves.at(0) : undefined;
  }

  /** Watched moves stay the solver's, and are undone apart from the player's turn. */
  turn(move: Move): void {
    const { game, solutions } = this;
    const watched = this.seen.value;
    this.hide();
    game.play([
      ...(watched?.length ? [{ moves: watched, isSolvers: true }] : []),
      { moves: MoveList.from([move]).packed },
    ]);
    if (this.strayCount.value > 0) return;
    solutions.learn(
      game.text,
      solutionOf(new MoveList(reduced(this.path.value.packed)), lowerBound(game.puzzle)),
    );
    solutions.keep(game.text);
  }

  /** While the solution is shown, Undo and Redo step through it. */
  get undo(): (() => void) | false {
    const { watched, game } = this;
    return watched ? () => this.seek(watched - 1) : game.canUndo && (() => game.undo());
  }

  get redo(): (() => void) | false {
    const { watched, game } = this;
    if (watched === undefined || (watched === 0 && game.canRedo)) return game.canRedo && (() => game.redo());
    return Boolean(this.route.value?.moves.length) && (() => this.seek(watched + 1));
  }

  get restart(): (() => void) | false {
    const hasMoved = this.played.value.path.length > 0;
    const restart = (): void => {
      this.hide();
      if (hasMoved) this.game.play(["restart"]);
    };
    return (hasMoved || this.watched !== undefined) && restart;
  }

  hint(): void {
    this.pause();
    this.game.hint.value = true;
    const isKnown =
      this.route.value?.shortest || followsLine(this.path.value, this.game.aid?.line, this.best);
    if (!isKnown && !this.isSearching) this.search(HINT_SECONDS);
  }

  /** Shows the solution from the board on screen, and looks for a shorter one unless it is proven. */
  solve(seconds: number = SOLVE_SECONDS): void {
    this.setWatched(this.seen.value ?? NO_MOVES.packed);
    if (!this.route.value?.shortest) this.search(seconds);
  }

  hide(): void {
    this.isPlaying.value = false;
    if (this.watched !== undefined) this.setWatched(undefined);
  }

  /** Goes to so many of the solver's moves. */
  seek(to: number, isPassing = false): void {
    const watched = new MoveList(this.seen.value ?? NO_MOVES.packed);
    const ahead = this.route.value?.moves ?? NO_MOVES;
    if (!isPassing) this.isPlaying.value = false;
    this.setWatched(
      (to <= watched.length ? watched.slice(0, to) : watched.concat(ahead.slice(0, to - watched.length)))
        .packed,
      isPassing,
    );
  }

  /** Stops a playback, and stores its place. */
  pause(): void {
    if (this.isPlaying.peek()) this.seek(this.watched ?? 0);
  }

  get ending(): { title: string; stars?: number } | undefined {
    const { path, solvers } = this.played.value;
    const { best } = this;
    if (this.strayCount.value > 0 || this.watched || path.length === 0) return undefined;
    if (solvers > 0 || best?.status !== "solved" || !best.shortest) return { title: "Sorted!" };
    const par = best.moves.length;
    return path.length === par
      ? { title: "Perfect!", stars: 3 }
      : { title: "Sorted!", stars: path.length <= 2 * par ? 2 : 1 };
  }

  get status(): string {
    const { best, watched, nextMove } = this;
    if (best?.status === "impossible")
      return best.reason ? `No moves can sort this board: ${best.reason}.` : "No moves can sort this board.";
    if (watched !== undefined && (watched > 0 || this.canAsk)) return this.describeWatching(watched);
    if (this.strayCount.value === 0) return this.describeSorted();
    if (this.game.hint.value && this.isSearching) return "Searching…";
    if (nextMove) return describeTurn(nextMove);
    const { path, solvers } = this.played.value;
    const own = counted(path.length - solvers, "move");
    const help = solvers > 0 ? `, and ${grouped(solvers)} of the solver's` : "";
    return `${own}${help}. ${describeBest(best)}`;
  }

  private describeWatching(watched: number): string {
    const route = this.route.value;
    if (!route) return this.isSearching ? "Searching…" : "No solution has been found yet.";
    const place = `The solver's move ${grouped(watched)} of ${grouped(watched + route.moves.length)}`;
    const sentence = watched === 0 && route.shortest ? `${place}, the fewest from here.` : `${place}.`;
    return this.isSearching ? `${sentence} Searching for fewer…` : sentence;
  }

  private describeSorted(): string {
    const { path, solvers } = this.played.value;
    const { best } = this;
    if (path.length === 0) return "This board is sorted already.";
    const own = counted(path.length - solvers, "move");
    if (solvers > 0)
      return `Sorted with ${own} of yours, and ${grouped(solvers)} of the solver's. ${describeBest(best)}`;
    const isPar = best?.status === "solved" && best.shortest && best.moves.length === path.length;
    return isPar ? `Sorted in ${own}, which is par.` : `Sorted in ${own}. ${describeBest(best)}`;
  }

  private setWatched(watched: Uint32Array | undefined, isPassing = false): void {
    this.game.setAid({ ...this.game.aid, watched }, isPassing);
  }

  /** What it finds is a solution from the start, so it is of use whatever the player does meanwhile. */
  private search(seconds: number): void {
    const { game } = this;
    const request = {
      puzzle: game.puzzle,
      path: this.path.value.packed,
      route: this.route.value?.moves.packed,
      seconds,
    };
    this.searching.run<Line | Impossible>(
      (worker, report) => worker.search(request, report),
      (found) => this.take(found),
      game,
    );
  }

  /** The player may have moved on during the search. The way that they are on is kept if it is now the shorter. */
  private take(found: Line | Impossible): void {
    const { game, solutions } = this;
    const before = this.route.value;
    solutions.learn(game.text, "status" in found ? found : fromStart(found));
    let line = "status" in found ? game.aid?.line : found;
    const after = routeFrom(this.path.value, line, this.best);
    if (before && after && before.moves.length < after.moves.length) line = lineOf(this.path.value, before);
    game.setAid({ ...game.aid, line });
  }
}
