import { rules as grinder } from "../grinder/rules.js";
import { bindAddress } from "../model/address.js";
import { Playground } from "../model/playground.js";
import { rules as pizza } from "../pizza/rules.js";
import { rules as rotation } from "../rotation/rules.js";

const folders = import.meta.glob("../*/worker-calls.ts", { import: "calls" });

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
  let [at, writes, listener] = [0, 0];
  const address = {
    get fragment() {
      return entries[at].fragment;
    },
    get state() {
      return entries[at].state;
    },
    push: (state, to) => writes++ + entries.splice(++at, entries.length, { state, fragment: to }).length,
    replace: (state, to) => writes++ + entries.splice(at, 1, { state, fragment: to }).length,
    setTitle: (title) => Object.assign(entries[at], { title }),
    get titles() {
      return entries.map(({ title }) => title);
    },
    onTravel(onTravel) {
      listener = onTravel;
    },
    get writes() {
      return writes;
    },
    go(steps) {
      at = Math.max(0, Math.min(entries.length - 1, at + steps));
      listener();
    },
    enter(to) {
      address.push(null, to);
      listener();
    },
  };
  return address;
}

/** An argument as the worker gets it. A search gets no time, and so gives its first solution. */
function sent(argument) {
  if (typeof argument === "function") return (value) => argument(structuredClone(value));
  return structuredClone(argument?.seconds ? { ...argument, seconds: 0 } : argument);
}

/** Calls wait until `finish` makes them. */
function memoryWorkers() {
  const waiting = new Set();
  return {
    workerOf: (puzzle) => (call, report) => {
      const job = { puzzle };
      const queue = (name, args) =>
        new Promise((resolve, reject) => waiting.add(Object.assign(job, { name, args, resolve, reject })));
      const worker = new Proxy(
        {},
        {
          get:
            (_, name) =>
            (...args) =>
              queue(name, args.map(sent)),
        },
      );
      return { result: call(worker, report), cancel: () => waiting.delete(job) };
    },
    async finish(error) {
      for (const job of waiting) {
        waiting.delete(job);
        const calls = await folders[`../${job.puzzle}/worker-calls.ts`]();
        if (error) job.reject(error);
        else job.resolve(structuredClone(await calls[job.name](...job.args)));
        await Promise.resolve();
      }
    },
  };
}

/** A page that has just been opened. `reload` gives the next one, and `saved` has what it has downloaded or printed. */
export async function visit(fragment = "", storage = memoryStorage(), address = memoryAddress(fragment)) {
  const { workerOf, finish } = memoryWorkers();
  const saved = [];
  const download = (_name, parts) =>
    saved.push(Buffer.concat([...parts].map((part) => Buffer.from(part))).toString());
  const playground = await Playground.open([rotation, pizza, grinder], {
    storage,
    workerOf,
    download,
    print: (html) => saved.push(html),
  });
  bindAddress(playground, address);
  const settled = () => playground.writer.settled();
  const reload = () => settled().then(() => visit("", storage, address));
  const { workspace } = playground;
  return {
    playground,
    workspace,
    games: workspace.games,
    checks: workspace.checks,
    storage,
    address,
    saved,
    finish,
    settled,
    reload,
  };
}
