import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Item } from "../model/collection.js";
import { failure } from "../model/notice.js";
import type { Kind, RecordOf } from "../model/records.js";
import type { Shelf } from "../model/shelf.js";
import type { Workspace } from "../model/workspace.js";
import { BackupButtons } from "./backup-buttons.js";
import { Button } from "./controls.js";

const PAGE = 30;

interface Props<K extends Kind> {
  readonly workspace: Workspace;
  readonly shelf: Shelf<K>;
  /** What tells one item from the others, as a `SavedRow`. */
  readonly row: (item: Item<RecordOf<K>>) => ComponentChildren;
  readonly onOpened: () => void;
}

/** Stored games, files or sets, the latest first. They can be backed up from here. A deleted one keeps its row, where the deletion can be undone. */
export function SavedList<K extends Kind>({ workspace, shelf, row, onOpened }: Props<K>): JSX.Element {
  const { saved, deleted } = shelf.stored;
  const [shown, setShown] = useState(PAGE);
  // What was deleted before the list was opened is out of the way until it is asked for.
  const [hidden, setHidden] = useState(deleted);
  useEffect(() => void workspace.refresh(), []);
  const items = [...saved, ...deleted.filter((item) => !hidden.includes(item))].sort((a, b) => b.at - a.at);
  function open(item: Item<RecordOf<K>>): void {
    if (item.isDeleted.value) return;
    if (!shelf.show(item)) workspace.page.notice.value = failure("It is damaged, and cannot be opened.");
    onOpened();
  }
  return (
    <>
      <BackupButtons />
      <ul class="saved">
        {items.length === 0 && <li class="quiet">Nothing is stored yet.</li>}
        {items.slice(0, shown).map((item) => (
          <li key={item}>
            <button
              type="button"
              aria-current={item === shelf.current}
              aria-disabled={item.isDeleted.value || undefined}
              onClick={() => open(item)}
            >
              {row(item)}
            </button>
            <Button once onClick={() => (item.isDeleted.value ? shelf.undelete(item) : shelf.delete(item))}>
              {item.isDeleted.value ? "Undo" : "Delete"}
            </Button>
          </li>
        ))}
        {items.length > shown && (
          <li>
            <Button onClick={() => setShown(shown + 10 * PAGE)}>Show more</Button>
          </li>
        )}
        {hidden.length > 0 && (
          <li>
            <Button onClick={() => setHidden([])}>Show {hidden.length} deleted</Button>
          </li>
        )}
      </ul>
    </>
  );
}

export function SavedRow({
  item: { at, isDeleted },
  name,
  detail,
}: {
  readonly item: Item<unknown>;
  readonly name: string;
  readonly detail: string;
}): JSX.Element {
  const time = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <span>
      {name} <small>{detail}</small> <small>{isDeleted.value ? "Deleted" : time}</small>
    </span>
  );
}
