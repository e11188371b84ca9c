import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Item } from "../model/collection.js";
import { Button } from "./controls.js";

const PAGE = 30;

interface Props<T> {
  readonly items: readonly Item<T>[];
  readonly current: Item<T>;
  readonly nameOf: (value: T) => string;
  readonly onOpen: (item: Item<T>) => void;
  readonly onDelete: (item: Item<T>) => void;
}

/** Stored games, files or sets, the latest first. Deleting one cannot be undone, so it takes a second press. */
export function SavedList<T>({ items, current, nameOf, onOpen, onDelete }: Props<T>): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const [doomed, setDoomed] = useState<Item<T>>();
  if (items.length === 0) return <p class="quiet">Nothing is stored yet.</p>;
  return (
    <ul class="saved">
      {items.slice(0, shown).map((item) => (
        <li key={item.revision.value}>
          <button type="button" aria-current={item === current} onClick={() => onOpen(item)}>
            {nameOf(item.value)}{" "}
            <small>
              {new Date(item.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </small>
          </button>
          <Button once onClick={() => (doomed === item ? onDelete(item) : setDoomed(item))}>
            {doomed === item ? "Delete for good" : "Delete"}
          </Button>
        </li>
      ))}
      {items.length > shown && (
        <li>
          <Button onClick={() => setShown(shown + 10 * PAGE)}>Show more</Button>
        </li>
      )}
    </ul>
  );
}
