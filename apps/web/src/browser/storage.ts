import { createStore, entries, promisifyRequest } from "idb-keyval";
import type { Row, Storage } from "../model/store.js";

const store = createStore("gridwright", "records");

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
      return promisifyRequest(records.transaction);
    }),
};
