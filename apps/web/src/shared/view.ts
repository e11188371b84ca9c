import type { AnyAnswer } from "@gridwright/io-core";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { Desk, Shown } from "../model/desk.js";
import type { Play } from "../model/play.js";

/** What a view adds to the page. */
export interface Parts {
  /** The board, with all that is used in playing it. */
  readonly stage: ComponentChildren;
  readonly panels: ComponentChildren;
  /** The case as it is on screen. */
  readonly picture: () => string;
  /** More ways to save it. */
  readonly downloads?: readonly Download[];
}

export interface Download {
  readonly label: string;
  readonly save: () => void;
}

export interface ViewProps<Puzzle, Game, Answer extends AnyAnswer> {
  readonly desk: Desk<Puzzle, Game, Answer>;
  readonly shown: Shown<Puzzle, Game, Answer>;
  /** Lays the view's parts out among those that every puzzle has. */
  readonly layout: (parts: Parts) => JSX.Element;
}

/** What a problem's `view.tsx` exports as `view`. */
export interface View<Puzzle = unknown, Game = unknown, Answer extends AnyAnswer = AnyAnswer> {
  readonly play: Play<Puzzle, Game, Answer>;
  readonly Component: ComponentType<ViewProps<Puzzle, Game, Answer>>;
  /** What else the input box takes, such as "a Twiddle game ID". */
  readonly alsoReads?: string;
}
