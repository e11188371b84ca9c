import { play as grinder } from "../grinder/game.js";
import { bindAddress } from "../model/address.js";
import { Playground } from "../model/playground.js";
import { play as pizza } from "../pizza/game.js";
import { play as rotation } from "../rotation/game.js";

/** A store that copies what it is given, as a browser's does. `refuses` picks the rows that it has no room for. */
export function memoryStorage() {
  const storage = {
    rows: new Map(),
    refuses: () => false,
    read: async () => structuredClone([...storage.rows.values()]),
    async write(rows) {
      if (rows.some(storage.refuses)) throw new Error("QuotaExceededError");
      for (const [key, value] of structuredClone(rows)) {
        if (value === undefined) storage.rows.delete(String(key));
        else storage.rows.set(String(key), [key, value]);
      }
    },
  };
  return storage;
}

export function memoryAddress(fragment = "") {
  const entries = [{ fragment, state: null }];
  let [at, listener] = [0];
  const address = {
    get fragment() {
      return entries[at].fragment;
    },
    get state() {
      return entries[at].state;
    },
    push: (state, to) => entries.splice(++at, entries.length, { state, fragment: to }),
    replace: (state, to) => entries.splice(at, 1, { state, fragment: to }),
    onTravel(onTravel) {
      listener = onTravel;
    },
    go(steps) {
      at += steps;
      listener();
    },
    enter(to) {
      address.push(null, to);
      listener();
    },
  };
  return address;
}

/** A page that has just been opened. `reload` gives the next one. */
export async function visit(fragment = "", storage = memoryStorage(), address = memoryAddress(fragment)) {
  const playground = await Playground.open([rotation, pizza, grinder], storage);
  bindAddress(playground, address);
  const reload = () => playground.writer.settled().then(() => visit("", storage, address));
  return { playground, desk: playground.desk, storage, address, reload };
}
