import { useState } from "preact/hooks";

/** State that goes back to `initial` whenever `owner` changes, with no frame in which it is stale. */
export function useStateOf<T>(owner: unknown, initial: () => T): [T, (value: T) => void] {
  const [state, setState] = useState<{ owner: unknown; value: T }>();
  return [state && state.owner === owner ? state.value : initial(), (value) => setState({ owner, value })];
}
