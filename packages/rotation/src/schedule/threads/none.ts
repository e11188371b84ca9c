// Where there is no Node, `#threads` is this file, and a batch runs on the calling thread.
export const runOnThreads: ((batch: unknown, options: unknown) => Promise<void>) | undefined = undefined;
