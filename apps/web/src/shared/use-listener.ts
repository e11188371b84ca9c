import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Whether a key or a paste is meant for a box, a list or a dialog, and not for the page. */
export const isForControl = ({ target }: Event): boolean =>
  (target instanceof Element &&
    target.matches("textarea, select, input:not([type=range], [type=checkbox])")) ||
  document.querySelector("dialog[open]") !== null;
