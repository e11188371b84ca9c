import { expose } from "comlink";
import type { Job } from "./model/jobs.js";

const folders = import.meta.glob<Record<string, Job>>("./*/jobs.ts");

async function runJob(path: string, input: unknown, report: (value: unknown) => void): Promise<unknown> {
  const [folder, name] = path.split("/");
  const jobs = await folders[`./${folder}/jobs.ts`]();
  return jobs[name](input as never, (value) => void report(value));
}

export type RunJob = typeof runJob;
expose(runJob);
