import { rules as grinder } from "../grinder/rules.js";
import { bindAddress } from "../model/address.js";
import { Playground } from "../model/playground.js";
import { rules as pizza } from "../pizza/rules.js";
import { rules as rotation } from "../rotation/rules.js";

const folders = import.meta.glob("../*/jobs.ts");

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
    onTravel(onTravel) {
      listener = onTravel;
    },
    get writes() {
      return writes;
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

/** Jobs wait until `finish` runs them. A search gets no time, and so gives its first solution. */
function memoryJobs() {
  const waiting = new Set();
  return {
    startJob(path, input, report) {
      const job = { path, input: structuredClone(input), report };
      waiting.add(job);
      const result = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }));
      return { result, cancel: () => waiting.delete(job) };
    },
    async finish(error) {
      for (const job of waiting) {
        waiting.delete(job);
        const [folder, name] = job.path.split("/");
        const run = (await folders[`../${folder}/jobs.ts`]())[name];
        const input = job.input.seconds ? { ...job.input, seconds: 0 } : job.input;
        if (error) job.reject(error);
        else job.resolve(structuredClone(await run(input, (value) => job.report(structuredClone(value)))));
        await Promise.resolve();
      }
    },
  };
}

/** A page that has just been opened. `reload` gives the next one, and `saved` has what it has downloaded or printed. */
export async function visit(fragment = "", storage = memoryStorage(), address = memoryAddress(fragment)) {
  const [{ startJob, finish }, saved] = [memoryJobs(), []];
  const download = (_name, parts) =>
    saved.push(Buffer.concat([...parts].map((part) => Buffer.from(part))).toString());
  const playground = await Playground.open([rotation, pizza, grinder], {
    storage,
    startJob,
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
