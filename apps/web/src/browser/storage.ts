import { createStore, entries, promisifyRequest } from "idb-keyval";
import type { Row, Storage } from "../model/store.js";

const store = createStore("gridwright", "records");

let hasAskedToPersist = false;

/** Otherwise a browser may clear the store when it likes. Firefox asks the user, so this waits until there is work to keep. */
async function askToPersist(): Promise<void> {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  try {
    await navigator.storage.persist();
  } catch {
    // A page that is not served securely cannot ask.
  }
}

export const browserStorage: Storage = {
  read: async () => (await entries(store)) as unknown as Row[],
  write: async (rows) =>
    store("readwrite", (records) => {
      try {
        for (const [key, value] of rows) {
          if (value === undefined) records.delete([...key]);
          else records.put(value, [...key]);
        }
      } catch (error) {
        // Otherwise the old revision would go without the new one.
        records.transaction.abort();
        throw error;
      }
      // Without this, a reload just after a move would drop it.
      records.transaction.commit();
      if (rows.some(([[, , kind], value]) => value !== undefined && kind !== "level")) void askToPersist();
      return promisifyRequest(records.transaction);
    }),
};
