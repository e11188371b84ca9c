import type { ComponentChildren, JSX } from "preact";
import { linkTo } from "../link.js";
import type { Game } from "../model/game.js";
import { failure } from "../model/notice.js";
import type { Workspace } from "../model/workspace.js";
import { Button, Dialog } from "./controls.js";
import { OwnPuzzle } from "./own-puzzle.js";
import { SavedList, SavedRow } from "./saved-list.js";

export interface Command {
  readonly label: string;
  readonly run: () => void;
}

async function copyLink({ rules, games, page: { notice } }: Workspace): Promise<void> {
  const link = linkTo(rules.problem.name, games.current.text);
  if (!link) {
    notice.value = failure("This puzzle is too large for a link.");
    return;
  }
  const { href } = new URL(link, location.href);
  const isCopied = await navigator.clipboard?.writeText(href).then(
    () => true,
    () => false,
  );
  notice.value = { text: `The link to this puzzle is ${isCopied ? "copied" : "in the address bar"}.` };
}

export interface MenuProps<Puzzle, Move> {
  readonly workspace: Workspace<Puzzle, Move>;
  /** The form that chooses what to deal. */
  readonly levelForm: ComponentChildren;
  readonly commands: readonly Command[];
  /** A small picture of a game as it stands. */
  readonly thumbnailOf: (game: Game<Puzzle, Move>) => ComponentChildren;
}

/** All of Play that is not needed in the middle of a game. */
export function PlayMenu<Puzzle, Move>({
  workspace,
  levelForm,
  commands,
  thumbnailOf,
  onClose,
}: MenuProps<Puzzle, Move> & { readonly onClose: () => void }): JSX.Element {
  const { games, checks } = workspace;
  const sendToCheck = (): void => {
    checks.setInput(games.current.text, games.current.item.value.name);
    workspace.page.goTo("check");
  };
  const closing = (action: () => void) => (): void => {
    onClose();
    workspace.page.attempt(action);
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <h3>Another kind of puzzle</h3>
      <div class="column" onSubmit={onClose}>
        {levelForm}
      </div>
      <h3>This puzzle</h3>
      <div class="row">
        {[
          { label: "Copy link", run: () => copyLink(workspace) },
          ...commands,
          { label: "Open in Check", run: sendToCheck },
        ].map(({ label, run }) => (
          <Button key={label} onClick={closing(run)}>
            {label}
          </Button>
        ))}
      </div>
      <h3>A puzzle of your own</h3>
      <OwnPuzzle workspace={workspace} onClose={onClose} />
      <h3>Your games</h3>
      <SavedList
        workspace={workspace}
        shelf={games.shelf}
        row={(item) => {
          const game = games.gameOf(item);
          return (
            <>
              <span class="thumbnail" aria-hidden="true">
                {game && thumbnailOf(game)}
              </span>
              <SavedRow item={item} name={item.value.name} detail={game?.progress ?? "damaged"} />
            </>
          );
        }}
        onOpened={onClose}
      />
    </Dialog>
  );
}
