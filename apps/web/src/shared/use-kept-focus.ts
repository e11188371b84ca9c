import { useEffect } from "preact/hooks";

const TABBABLE = ":is(button, select, input, textarea, [tabindex]):not([tabindex='-1'])";

/**
 * When the control that has the focus goes, the focus moves to the nearest one that is left, and not to the top of the page. An
 * element can name the one within it by a selector, in `data-refocus`.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let path: Element[] = [];
    const remember = (event: FocusEvent): void => {
      path = event.composedPath().filter((each) => each instanceof Element);
    };
    const observer = new MutationObserver(() => {
      if (path.length === 0 || path[0].isConnected || document.activeElement !== document.body) return;
      const left = path.filter(({ isConnected }) => isConnected);
      path = [];
      left
        .map((each) => each.querySelector<HTMLElement>(each.getAttribute("data-refocus") ?? TABBABLE))
        .find(Boolean)
        ?.focus({ preventScroll: true });
    });
    addEventListener("focusin", remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
}
