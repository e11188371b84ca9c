import { signal } from "@preact/signals";

/** A worker's functions as the page sees them, each with a promise of its result. */
export type Remote<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Asks a worker for something. It may pass `report` on, for results that come before the last. */
export type Call<Calls, Result> = (
  worker: Remote<Calls>,
  report: (result: Result) => void,
) => Promise<Result>;

/** Makes a call in a worker of its own. */
export type StartCall<Calls> = <Result>(
  call: Call<Calls, Result>,
  report: (result: Result) => void,
) => { readonly result: Promise<Result>; cancel(): void };

interface Running {
  readonly subject: unknown;
  cancel(): void;
}

/** One kind of work in the background, with one call at a time. It belongs to the model, so it goes on whatever the page shows. */
export class Job<Calls> {
  private readonly running = signal<Running | undefined>(undefined);

  constructor(
    private readonly start: StartCall<Calls>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.running.value !== undefined;
  }

  isBusyWith(subject: unknown): boolean {
    return this.isBusy && this.running.value?.subject === subject;
  }

  /** Makes a call in place of the one that is running. `onResult` gets its reports too. */
  run<Result>(call: Call<Calls, Result>, onResult: (result: Result) => void, subject?: unknown): void {
    this.cancel();
    const isCurrent = (): boolean => this.running.peek() === running;
    const { result, cancel } = this.start(call, (report) => {
      if (isCurrent()) onResult(report);
    });
    const running: Running = { subject, cancel };
    this.running.value = running;
    const end = (then: () => void): void => {
      if (!isCurrent()) return;
      this.running.value = undefined;
      then();
    };
    result
      .then(
        (last) => end(() => onResult(last)),
        (error) => end(() => this.onFailure(error)),
      )
      .catch(this.onFailure);
  }

  cancel(): void {
    this.running.peek()?.cancel();
    this.running.value = undefined;
  }
}
