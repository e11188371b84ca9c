import { effect } from "@preact/signals";
import type { Playground, Visit } from "./playground.js";

/** Browsers refuse more than a few changes of address a second, and a slider makes many. */
const REWRITE_DELAY = 200;

/** The browser's address bar and its history. */
export interface Address {
  readonly fragment: string;
  readonly state: unknown;
  push(state: Visit, fragment: string): void;
  replace(state: Visit, fragment: string): void;
  onTravel(listener: () => void): void;
}

/** Opens what the address asks for, and from then on gives each puzzle that is shown an entry in the history. */
export function bindAddress(playground: Playground, address: Address): void {
  let entered = "";
  let written = "";
  let isTravelling = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const fragment = (): string => playground.link ?? `#${playground.visit.kind}`;
  const rewrite = (): void => address.replace(playground.visit, fragment());
  const arrive = (): void => {
    clearTimeout(timer);
    isTravelling = true;
    const isSound = playground.follow(address.fragment, address.state);
    isTravelling = false;
    [entered, written] = [JSON.stringify(playground.visit), playground.desk.shown.text];
    // A damaged link stays for the user to compare, until the puzzle changes.
    if (isSound) rewrite();
  };
  arrive();
  address.onTravel(arrive);
  effect(() => {
    const [visit, { text }] = [JSON.stringify(playground.visit), playground.desk.shown];
    if (isTravelling || (visit === entered && text === written)) return;
    clearTimeout(timer);
    if (visit === entered) timer = setTimeout(rewrite, REWRITE_DELAY);
    else address.push(playground.visit, fragment());
    [entered, written] = [visit, text];
  });
}
