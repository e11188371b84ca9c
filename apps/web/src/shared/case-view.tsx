import type { AnyAnswer, Problem, Verdict } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { revived, textOf } from "../model/rules.js";
import type { Workspace } from "../model/workspace.js";
import { svgUrl } from "./browser.js";
import { Button } from "./controls.js";
import type { View } from "./view.js";

/** The milliseconds that a case stays chosen before the solver starts on it. */
const PAUSE = 200;

interface Props {
  readonly workspace: Workspace;
  readonly view: View;
}

interface Answered {
  readonly name: string;
  readonly answer: AnyAnswer;
  readonly verdict?: Verdict;
}

/** The problem's own picture. */
function Picture({
  problem,
  puzzle,
  answer,
  name,
  verdict,
}: Answered & { problem: Problem; puzzle: unknown }): JSX.Element {
  const url = useMemo(
    () => revived(() => svgUrl(problem.renderSvg(puzzle, answer, { verdict }))),
    [puzzle, answer],
  );
  return url ? <img class="picture" src={url} alt={name} /> : <p class="quiet">It is too large to draw.</p>;
}

function Drawn({ workspace: { checks, rules }, view, ...answered }: Props & Answered): JSX.Element {
  const puzzle = checks.reading.puzzles[checks.cases.index];
  const { status } = answered.answer;
  if (status === "solved" && view.Drawn)
    return <view.Drawn {...answered} puzzle={puzzle} answer={answered.answer as { status: "solved" }} />;
  // With no solution to draw, the picture would only show the puzzle a second time.
  if (status !== "solved" && view.Question)
    return <p>{status === "impossible" ? "There is no solution." : "The search was stopped."}</p>;
  return <Picture {...answered} problem={rules.problem} puzzle={puzzle} />;
}

/** The chosen case: the output's answer beside the solver's. */
export function CaseView({ workspace, view }: Props): JSX.Element {
  const { checks, solutions, games } = workspace;
  const { judgement } = checks;
  const { index } = checks.cases;
  const puzzle = checks.reading.puzzles[index];
  const text = useMemo(() => textOf(workspace.rules, puzzle), [puzzle]);
  const verdict = judgement?.cases[index];
  const best = solutions.of(text);
  const [asked, setAsked] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => {
      solutions.find(text);
      setAsked(text);
    }, PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  const play = (): void => {
    games.resume(puzzle);
    workspace.page.goTo("play");
  };
  return (
    <section class="panel case">
      <div class="spread">
        <h2>Case {index + 1}</h2>
        <Button onClick={play}>Play it</Button>
      </div>
      {verdict && (
        <p class={verdict.ok ? "good" : "bad"}>
          {verdict.ok ? `ok: ${verdict.message}` : (view.abridge?.(verdict.message) ?? verdict.message)}
        </p>
      )}
      <div class="answers" key={text}>
        {verdict?.answer && (
          <figure>
            <figcaption>Your output</figcaption>
            <Drawn
              workspace={workspace}
              view={view}
              verdict={verdict}
              name="Your answer"
              answer={verdict.answer}
            />
          </figure>
        )}
        <figure>
          <figcaption>The solver's</figcaption>
          {best ? (
            <Drawn workspace={workspace} view={view} name="The solver's answer" answer={best} />
          ) : (
            <p class="quiet">
              {asked === text && !solutions.finding.isBusy
                ? "It is too large to draw, or was not found in time."
                : "Searching…"}
            </p>
          )}
        </figure>
      </div>
      {view.Question && <view.Question puzzle={puzzle} answer={verdict?.answer} />}
    </section>
  );
}
