import { grouped } from "@gridwright/io-core";
import type { Answer } from "@gridwright/rotation";
import type { JSX } from "preact";

function Figure({ name, moves, note }: { name: string; moves?: number; note?: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{moves === undefined ? "–" : grouped(moves)}</strong> <span>{note}</span>
      </dd>
    </div>
  );
}

function describe(answer: Answer | undefined, proven: string): { moves?: number; note?: string } {
  if (answer?.status !== "solved") return { note: answer && "unreachable" };
  return {
    moves: answer.moves.length,
    note: answer.shortest ? proven : answer.lowerBound > 0 ? `at least ${grouped(answer.lowerBound)}` : "",
  };
}

/** Three counts that are easily confused, each under its own name. */
export function Figures({
  own,
  route,
  best,
}: {
  readonly own: number;
  readonly route?: Answer;
  readonly best?: Answer;
}): JSX.Element {
  return (
    <dl class="figures">
      <Figure name="Your moves" moves={own} />
      <Figure name="From here" {...describe(route, "the fewest")} />
      <Figure name="Best from start" {...describe(best, "par: the fewest")} />
    </dl>
  );
}
