import { expose, proxy } from "comlink";

const folders = import.meta.glob<object>("./*/worker-calls.ts", { import: "calls" });

/** Loads one puzzle's calls, and hands them to the page. */
const open = async (puzzle: string): Promise<object> => proxy(await folders[`./${puzzle}/worker-calls.ts`]());

expose(open);
