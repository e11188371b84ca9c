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

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

export const isForTextBox = (event: Event): boolean =>
  isIn(event, "textarea, input:not([type=range], [type=checkbox], [type=file])");

export const openDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");

/** Whether a key is meant for a box, a list or a dialog, and not for the page. */
export const isForControl = (event: Event): boolean =>
  isForTextBox(event) || isIn(event, "select") || openDialog() !== null;
