import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The outer size of an element, which does not change when scroll bars come and go. */
export function useSize(element: RefObject<HTMLElement>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: element.current?.offsetWidth ?? 0, height: element.current?.offsetHeight ?? 0 });
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
