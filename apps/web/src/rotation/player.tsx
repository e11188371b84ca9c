import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shared/controls.js";

/** A short solution plays at this many moves a second, and a long one within this many seconds. */
const [SLOWEST, LONGEST] = [2, 25];

export const movesPerSecond = (length: number): number => Math.max(SLOWEST, length / LONGEST);

interface Props {
  readonly length: number;
  readonly played: number;
  readonly playing: boolean;
  readonly onSeek: (played: number) => void;
  readonly onPlaying: (playing: boolean) => void;
}

/** Plays a solution back, with a scrubber. */
export function Player(props: Props): JSX.Element {
  const { length, played, playing, onSeek, onPlaying } = props;
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!playing) return undefined;
    const [start, from] = [performance.now(), played];
    let request = requestAnimationFrame(function tick(): void {
      const due = Math.min(
        length,
        from + 1 + Math.floor(((performance.now() - start) / 1000) * movesPerSecond(length)),
      );
      if (due !== latest.current.played) latest.current.onSeek(due);
      if (due === length) latest.current.onPlaying(false);
      else request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing]);

  const seek = (to: number): void => {
    onPlaying(false);
    onSeek(to);
  };
  const toggle = (): void => {
    if (played === length) onSeek(0);
    onPlaying(!playing);
  };
  return (
    <div class="player">
      <Button disabled={length === 0} onClick={toggle}>
        {playing ? "Pause" : "Play"}
      </Button>
      <Button label="Previous move" disabled={played === 0} onClick={() => seek(played - 1)}>
        ‹
      </Button>
      <Button label="Next move" disabled={played === length} onClick={() => seek(played + 1)}>
        ›
      </Button>
      <input
        type="range"
        aria-label="Position in the solution"
        disabled={length === 0}
        min={0}
        max={length}
        value={played}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
