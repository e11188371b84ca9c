import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shared/controls.js";

/** A short solution plays at this many moves a second. */
const SLOWEST = 2;
/** A long solution plays within this many seconds. */
const LONGEST = 25;

/** Faster than this many moves a second, tiles jump. */
const FASTEST_TURNING = 5;

const movesPerSecond = (length: number): number => Math.max(SLOWEST, length / LONGEST);

export const isSlowEnoughToTurn = (length: number): boolean => movesPerSecond(length) <= FASTEST_TURNING;

interface Props {
  /** Whose moves they are, for the slider's label. */
  readonly name: string;
  readonly length: number;
  readonly played: number;
  readonly isPlaying: boolean;
  /** `isPassing` is true for a frame of a playback, or of a drag. */
  readonly onSeek: (played: number, isPassing: boolean) => void;
  readonly onPlaying: (isPlaying: boolean) => void;
}

/** Plays moves back, with a slider through them. */
export function Player(props: Props): JSX.Element {
  const { name, length, played, isPlaying, onSeek, onPlaying } = props;
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    const start = performance.now();
    const from = played;
    let request = requestAnimationFrame(function tick(): void {
      // A search may shorten the solution while it plays.
      const now = latest.current;
      const due = Math.min(
        now.length,
        from + 1 + Math.floor(((performance.now() - start) / 1000) * movesPerSecond(length)),
      );
      if (due !== now.played) now.onSeek(due, true);
      if (due === now.length) now.onPlaying(false);
      else request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying]);

  const toggle = (): void => {
    if (played === length) onSeek(0, false);
    onPlaying(!isPlaying);
  };
  return (
    <div class="player">
      <Button once disabled={length === 0} onClick={toggle}>
        {isPlaying ? "Pause" : "Watch"}
      </Button>
      <input
        type="range"
        aria-label={`${name}, move by move`}
        min={0}
        max={length}
        value={played}
        onInput={(event) => {
          onPlaying(false);
          onSeek(event.currentTarget.valueAsNumber, true);
        }}
        onChange={(event) => onSeek(event.currentTarget.valueAsNumber, false)}
      />
    </div>
  );
}
