/** All the steps that were taken, of which the first `done` stand. The rest have been undone, and can be redone. */
export interface UndoLog<Step> {
  readonly steps: readonly Step[];
  readonly done: number;
}

export const doneSteps = <Step>({ steps, done }: UndoLog<Step>): readonly Step[] => steps.slice(0, done);

export const withSteps = <Step>(log: UndoLog<Step>, ...steps: Step[]): UndoLog<Step> => ({
  steps: [...doneSteps(log), ...steps],
  done: log.done + steps.length,
});

/** Undoes a step for -1, and redoes one for 1. */
export const shifted = <Step>({ steps, done }: UndoLog<Step>, by: number): UndoLog<Step> => ({
  steps,
  done: Math.max(0, Math.min(steps.length, done + by)),
});
