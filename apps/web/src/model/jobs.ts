import { signal } from "@preact/signals";

/** A job is an export of some folder's `jobs.ts`, and runs in a worker. It may `report` results before its last. */
export type Job = (input: never, report: (value: unknown) => void) => unknown;

/** Starts the job at `path`, such as "pizza/hint". */
export type StartJob = (
  path: string,
  input: unknown,
  report: (value: unknown) => void,
) => { readonly result: Promise<unknown>; cancel(): void };

/** Work in the background. It belongs to the model, so it goes on whatever the page shows. Each named slot runs one job at a time. */
export class Jobs {
  private readonly running = signal<ReadonlyMap<string, { subject: unknown; cancel(): void }>>(new Map());

  constructor(
    private readonly start: StartJob,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Whether the slot has a job, for this `subject` if one is given. */
  isBusy(slot: string, subject?: unknown): boolean {
    const job = this.running.value.get(slot);
    return job !== undefined && (subject === undefined || job.subject === subject);
  }

  /** Starts a job in place of the slot's running one. `onResult` gets its reports too. */
  run<J extends Job>(
    { slot, path, subject }: { readonly slot: string; readonly path: string; readonly subject?: unknown },
    input: Parameters<J>[0],
    onResult: (result: Awaited<ReturnType<J>>) => void,
  ): void {
    this.cancel(slot);
    const isCurrent = (): boolean => this.running.peek().get(slot) === job;
    const { result, cancel } = this.start(path, input, (value) => isCurrent() && onResult(value as never));
    const job = { subject, cancel };
    this.running.value = new Map(this.running.peek()).set(slot, job);
    const end =
      <T>(then: (value: T) => void) =>
      (value: T): void => {
        if (!isCurrent()) return;
        this.forget(slot);
        then(value);
      };
    result.then(end(onResult as (value: unknown) => void), end(this.onFailure)).catch(this.onFailure);
  }

  cancel(slot: string): void {
    this.running.peek().get(slot)?.cancel();
    this.forget(slot);
  }

  private forget(slot: string): void {
    const rest = new Map(this.running.peek());
    if (rest.delete(slot)) this.running.value = rest;
  }
}
