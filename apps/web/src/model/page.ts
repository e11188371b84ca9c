import type { Signal } from "@preact/signals";
import { Job, type StartCall } from "./job.js";
import { mishap, type Notice } from "./notice.js";
import type { Storage } from "./store.js";

export type Place = "play" | "check" | "make";

/** What the model needs of a browser. */
export interface Host {
  readonly storage: Storage;
  /** `Calls` is the type of the `calls` in that puzzle's folder. */
  workerOf<Calls>(puzzle: string): StartCall<Calls>;
  download(name: string, parts: Iterable<string | Uint8Array>): void;
  print(html: string): void;
}

/** What the parts of one puzzle's model can do beyond their own state. It knows none of them. */
export class Page<Calls> {
  readonly download: Host["download"];
  readonly print: Host["print"];
  private readonly startCall: StartCall<Calls>;

  constructor(
    puzzle: string,
    host: Host,
    readonly notice: Signal<Notice | undefined>,
    readonly goTo: (place: Place) => void,
  ) {
    this.download = host.download;
    this.print = host.print;
    this.startCall = host.workerOf(puzzle);
  }

  newJob(): Job<Calls> {
    return new Job(this.startCall, (error) => {
      this.notice.value = mishap(error);
    });
  }

  /** Does something that may throw, and says so if it does. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.notice.value = mishap(error);
    }
  }
}
