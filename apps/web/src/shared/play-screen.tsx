import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./controls.js";
import { type Command, type MenuProps, PlayMenu } from "./play-menu.js";
import { isForControl, useListener } from "./use-listener.js";

/** What a button of the toolbar does. It is false while there is nothing for it to do. */
type Action = (() => void) | false;

interface Props<Puzzle, Move> extends MenuProps<Puzzle, Move> {
  readonly board: ComponentChildren;
  /** The rules, and any cards. */
  readonly side: ComponentChildren;
  readonly status: string;
  readonly isBad?: boolean;
  /** While the status changes too often to be read out. */
  readonly isQuiet?: boolean;
  /** Controls that go with the status, such as those of a playback. */
  readonly extra?: ComponentChildren;
  /** Once it is solved: the heading, out of three how well, a second try, and what comes next if that is not New's. */
  readonly ending?: {
    readonly title: string;
    readonly stars?: number;
    readonly retry?: Command;
    readonly next?: Command;
  };
  readonly actions: Readonly<Record<"undo" | "redo" | "restart" | "hint" | "solve", Action>>;
  readonly solveLabel: string;
}

/** The layout, the toolbar and the keys of Play, which are the same for every puzzle. */
export function PlayScreen<Puzzle, Move>(props: Props<Puzzle, Move>): JSX.Element {
  const { workspace, status, ending, actions } = props;
  const { games } = workspace;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const board = useRef<HTMLDivElement>(null);
  const isDealing = games.dealing.isBusy;
  const focusBoard = (): void =>
    board.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  const buttons: [label: string, key: string, action: Action, once?: boolean][] = [
    isDealing ? ["Cancel", "N", () => games.dealing.cancel(), true] : ["New", "N", () => games.deal(), true],
    ["Undo", "Z", actions.undo],
    ["Redo", "Y", actions.redo],
    ["Restart", "X", actions.restart, true],
    ["Hint", "H", actions.hint],
    [props.solveLabel, "S", actions.solve, true],
    ["Menu", "M", () => setMenuOpen(true)],
  ];

  useListener("keydown", (event) => {
    const typed = event.key.toUpperCase();
    const key = typed === "Z" && event.shiftKey ? "Y" : typed;
    if (
      isForControl(event) ||
      event.altKey ||
      ((event.ctrlKey || event.metaKey) && key !== "Z" && key !== "Y")
    )
      return;
    const [, , action, once] = buttons.find(([, own]) => own === key) ?? [];
    const isArrowOutside =
      event.key.startsWith("Arrow") && (event.target as Element).matches("body, .bar button");
    if (!action && !isArrowOutside) return;
    event.preventDefault();
    if (!action) focusBoard();
    else if (!(once && event.repeat)) action();
  });

  return (
    <div class={`play ${workspace.rules.problem.name}${ending ? " ended" : ""}`}>
      <div class="stage" ref={board}>
        {props.board}
      </div>
      <div class="bar" data-refocus="[aria-keyshortcuts=H]">
        <div class="standing">
          <p
            class={`status${props.isBad ? " bad" : ""}`}
            role="status"
            aria-live={props.isQuiet ? "off" : "polite"}
          >
            {isDealing ? "Making a new puzzle…" : status}
          </p>
          {props.extra}
        </div>
        <div class="toolbar">
          {buttons.map(([label, key, action, once]) => (
            <Button key={key} shortcut={key} once={once} onClick={action}>
              {label}
            </Button>
          ))}
        </div>
      </div>
      {ending && (
        <section class="ending" aria-label="Solved">
          {ending.stars !== undefined && (
            <p class="stars" role="img" aria-label={`${ending.stars} of 3 stars`}>
              {"★".repeat(ending.stars) + "☆".repeat(3 - ending.stars)}
            </p>
          )}
          <h2>{ending.title}</h2>
          <div class="row">
            {ending.retry && (
              <Button once onClick={ending.retry.run}>
                {ending.retry.label}
              </Button>
            )}
            <Button primary once disabled={isDealing} onClick={ending.next?.run ?? (() => games.deal())}>
              {ending.next?.label ?? "Next puzzle"}
            </Button>
          </div>
        </section>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it */}
      <section class="side" aria-label="How to play" tabIndex={0}>
        {props.side}
      </section>
      {isMenuOpen && (
        <PlayMenu
          workspace={workspace}
          levelForm={props.levelForm}
          commands={props.commands}
          thumbnailOf={props.thumbnailOf}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </div>
  );
}
