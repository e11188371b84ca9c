import { createStore, entries, promisifyRequest } from "idb-keyval";
import type { Row, Storage } from "../model/store.js";

const NAME = "gridwright";

/** IndexedDB, which other windows of the playground are told about. */
export function browserStorage(onRows: (rows: readonly Row[]) => void): Storage {
  const store = createStore(NAME, "records");
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }: MessageEvent<Row[]>) => onRows(data);
  return {
    read: async () => (await entries(store)) as unknown as Row[],
    async write(rows) {
      await store("readwrite", (records) => {
        for (const [key, value] of rows) {
          if (value === undefined) records.delete([...key]);
          else records.put(value, [...key]);
        }
        // Without this, a reload just after a move would drop it.
        records.transaction.commit();
        return promisifyRequest(records.transaction);
      });
      channel.postMessage(rows);
    },
  };
}
