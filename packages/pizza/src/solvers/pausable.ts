/** A computation of a `T` that pauses now and then, so that its caller can stop it or let other work run. */
export type Pausable<T> = Generator<void, T, void>;
