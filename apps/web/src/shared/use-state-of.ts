import { useRef, useState } from "preact/hooks";

/** State that goes back to `initial` whenever `owner` changes, with no frame in which it is stale. */
export function useStateOf<T>(owner: unknown, initial: () => T): [T, (value: T) => void] {
  const tenure = useRef({ owner });
  if (tenure.current.owner !== owner) tenure.current = { owner };
  const { current } = tenure;
  const [state, setState] = useState<{ tenure: object; value: T }>();
  return [
    state?.tenure === current ? state.value : initial(),
    (value) => tenure.current === current && setState({ tenure: current, value }),
  ];
}
