import { expose } from "comlink";

/** A job is an export of some folder's `jobs.ts`. It may `report` results before its last. */
export type Job = (input: never, report: (value: unknown) => void) => unknown;

const folders = import.meta.glob<Record<string, Job>>("./*/jobs.ts");

async function runJob(
  folder: string,
  name: string,
  input: unknown,
  report: (value: unknown) => void,
): Promise<unknown> {
  const jobs = await folders[`./${folder}/jobs.ts`]();
  return jobs[name](input as never, (value) => void report(value));
}

export type RunJob = typeof runJob;
expose(runJob);
