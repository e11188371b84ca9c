import { effect, untracked } from "@preact/signals";
import type { Playground, Visit } from "./playground.js";

/** In milliseconds. Safari throws past 100 changes of address in 10 seconds, and a held key makes more. */
const WRITE_INTERVAL = 250;

/** The browser's address bar and its history. */
export interface Address {
  readonly fragment: string;
  readonly state: unknown;
  push(state: Visit, fragment: string): void;
  replace(state: Visit, fragment: string): void;
  /** Names the present entry. */
  setTitle(title: string): void;
  onTravel(listener: () => void): void;
}

/** Opens what the address asks for, and from then on gives each game, file and place that is shown an entry in the history. */
export function bindAddress(playground: Playground, address: Address): void {
  const entryOf = ({ kind, place, id }: Visit): string => `${kind}/${place}/${id}`;
  let written: Visit;
  let isTravelling = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    const { visit } = playground;
    pause = undefined;
    if (JSON.stringify(visit) === JSON.stringify(written)) return;
    address[entryOf(visit) === entryOf(written) ? "replace" : "push"](visit, playground.fragment);
    // Any sooner, it would be the title of the entry before.
    address.setTitle(playground.title);
    written = visit;
    pause = setTimeout(write, WRITE_INTERVAL);
  }

  function arrive(): void {
    isTravelling = true;
    const isSound = playground.follow(address.fragment, address.state);
    isTravelling = false;
    written = playground.visit;
    // A damaged link stays for the user to compare, until they go on.
    if (isSound) address.replace(written, playground.fragment);
    address.setTitle(playground.title);
  }

  playground.reopen(address.state);
  arrive();
  address.onTravel(arrive);
  effect(() => {
    playground.visit;
    if (!isTravelling && pause === undefined) untracked(write);
  });
}
