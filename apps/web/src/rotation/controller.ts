// What the buttons of Play do in rotation, and how the game then stands.

import { grouped } from "@gridwright/io-core";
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
import {
  followsLine,
  fromStart,
  isSameMove,
  type Line,
  lineOf,
  NO_MOVES,
  routeFrom,
  solutionOf,
} from "./lines.js";
import { type Guide, hasMethod, Method } from "./method.js";
import { type Action, type Aid, type Level, misplaced, pathOf } from "./rules.js";
import { describeSorted, describeStanding, describeTurn, type Ending, endingOf } from "./sentences.js";
import type { RotationCalls } from "./worker-calls.js";

/** How long Hint searches. */
const HINT_SECONDS = 0.7;
/** How long Solve searches. */
const SOLVE_SECONDS = 2;

export class Controller {
  /** Whether the solution is playing by itself. */
  readonly isPlaying = signal(false);
  private readonly seen = computed(() => this.game.aid?.watched);
  /** With the solver's moves that are being watched. */
  private readonly made = computed(() => pathOf([...this.game.moves, ...this.watchedActions]));
  /** The moves from the start to the board on screen. */
  readonly path = computed(() => this.made.value.path);
  readonly board = computed(() => applyMoves(this.game.puzzle, this.path.value));
  readonly strays = computed(() => misplaced(this.board.value));
  private readonly strayCount = computed(() => this.strays.value.filter(Boolean).length);
  /** The shortest way that is known from the board on screen. */
  readonly route = computed<Solution | undefined>(() =>
    this.strayCount.value === 0
      ? solutionOf(NO_MOVES, 0)
      : routeFrom(this.path.value, this.game.aid?.line, this.best),
  );
  private readonly method: Method;
  /** The arrow that was last put away, and where. To look at it and then hide it is a hint too. */
  private glimpse?: { readonly after: readonly Action[]; readonly move: Move | undefined };

  constructor(
    private readonly game: Game<Puzzle, Action, Aid, Level>,
    private readonly solutions: Solutions<Puzzle, Answer>,
    private readonly searching: Job<RotationCalls>,
  ) {
    this.method = new Method(game.puzzle);
  }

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

  get canTeach(): boolean {
    return this.canAsk && hasMethod(this.game.puzzle);
  }

  /** The method's step, while that is on show. The solution covers it. */
  get guide(): Guide | undefined {
    const { game } = this;
    const isWanted = game.aid?.showsMethod ?? game.level?.lesson !== undefined;
    return isWanted && this.canTeach && this.watched === undefined
      ? this.method.guideAfter(game.moves)
      : undefined;
  }

  /** The move to point at: the method's next, a hint, or the solution's next. */
  get nextMove(): Move | undefined {
    const { guide } = this;
    if (guide) return guide.move;
    const isWanted =
      this.watched === undefined ? this.game.hint.value && !this.isSearching : !this.isPlaying.value;
    return isWanted ? this.route.value?.moves.at(0) : undefined;
  }

  /** The solution's next move goes on through the solution. Any other takes over from it. */
  turn(move: Move): void {
    const { game, solutions, watched } = this;
    if (watched !== undefined && isSameMove(move, this.nextMove)) {
      this.seek(watched + 1);
      return;
    }
    this.hide();
    const wasGlimpsed = this.glimpse?.after === game.moves && isSameMove(move, this.glimpse.move);
    const isLit = isSameMove(move, this.nextMove);
    const isTaught = isLit && this.guide !== undefined;
    const isHinted = isLit || wasGlimpsed;
    const help = isTaught ? "method" : isHinted && "hint";
    game.play([{ moves: MoveList.from([move]).packed, ...(help && { help }) }]);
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
    const hasMoved = this.path.value.length > (this.watched ?? 0);
    const restart = (): void => {
      this.close();
      if (hasMoved) this.game.play(["restart"]);
    };
    return (hasMoved || this.watched !== undefined) && restart;
  }

  /** Starts again, with no help on show. */
  retry(): void {
    const { restart } = this;
    if (restart) restart();
    this.hideMethod();
    this.glimpse = undefined;
  }

  teach(): void {
    this.hide();
    this.game.hint.value = undefined;
    this.game.setAid({ ...this.game.aid, showsMethod: true });
  }

  hideMethod(): void {
    const { game, guide } = this;
    if (!guide) return;
    this.glimpse = { after: game.moves, move: guide.move };
    game.setAid({ ...game.aid, showsMethod: false });
  }

  /** Lights the first move of the shortest way. */
  hint(): void {
    this.pause();
    this.hideMethod();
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

  /** The board stays as it is. The watched moves stay the solver's, and are undone together. */
  hide(): void {
    const { game, watched, watchedActions } = this;
    if (watched === undefined) return;
    const move = this.nextMove;
    this.close();
    game.hint.value = undefined;
    if (watched > 0) game.play(watchedActions);
    this.glimpse = { after: game.moves, move };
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

  get ending(): Ending | undefined {
    const made = this.made.value;
    return this.strayCount.value === 0 && made.path.length > 0 ? endingOf(made, this.best) : undefined;
  }

  get status(): string {
    const { best, watched, guide, nextMove } = this;
    if (best?.status === "impossible")
      return best.reason ? `No moves can sort this board: ${best.reason}.` : "No moves can sort this board.";
    if (this.strayCount.value === 0) return describeSorted(this.made.value, best);
    if (watched !== undefined) return this.describeWatching(watched);
    if (guide) return guide.step.text;
    if (this.game.hint.value && this.isSearching) return "Searching…";
    if (nextMove) return describeTurn(nextMove);
    return describeStanding(this.made.value, best);
  }

  private describeWatching(watched: number): string {
    const route = this.route.value;
    if (!route) return this.isSearching ? "Searching…" : "No solution has been found yet.";
    const place = `The solver's move ${grouped(watched)} of ${grouped(watched + route.moves.length)}`;
    const sentence = watched === 0 && route.shortest ? `${place}, the fewest from here.` : `${place}.`;
    return this.isSearching ? `${sentence} Searching for fewer…` : sentence;
  }

  private get watchedActions(): Action[] {
    const moves = this.seen.value;
    return moves?.length ? [{ moves, isSolvers: true }] : [];
  }

  /** Puts the solution away, with the moves that were watched. */
  private close(): void {
    this.isPlaying.value = false;
    if (this.watched !== undefined) this.setWatched(undefined);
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
