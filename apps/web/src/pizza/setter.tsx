import {
  type Answer,
  type Difficulty,
  formatInput,
  type PartialBoard,
  type Puzzle,
  type Rating,
  renderSvg,
} from "@gridwright/pizza";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download, printPage } from "../browser/files.js";
import type { Desk } from "../model/desk.js";
import { mishap } from "../model/notice.js";
import { randomSeed, svgUrl } from "../shared/browser.js";
import { Button, Choice, Panel, Working } from "../shared/controls.js";
import { useWorker } from "../shared/use-worker.js";
import type * as jobs from "./jobs.js";

export function describeRating(rating: Rating | undefined): string {
  if (!rating) return "Counting solutions…";
  if (rating.status === "unknown") return "The search ran out of time";
  if (rating.status === "impossible") return "No solution";
  return rating.unique ? `One solution, ${rating.difficulty}` : "Many solutions";
}

export function Setter({ desk }: { readonly desk: Desk<Puzzle, PartialBoard, Answer> }): JSX.Element {
  const [size, setSize] = useState(3);
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const [count, setCount] = useState(1);
  const worker = useWorker<typeof jobs>("pizza", desk.notice);
  const name = `${size}×${size}`;

  const make = (): void =>
    worker.run("make", { size, difficulty, count, seed: randomSeed() }, (puzzles) =>
      desk.open(
        count > 1 ? `${count} new ${difficulty} ${name} puzzles` : `a new ${difficulty} ${name}`,
        formatInput(puzzles),
        // A set is made to be handed out, and must still be there when its key is wanted.
        count > 1 ? "file" : "deal",
      ),
    );
  const booklet = (use: (html: string) => void) => (): void =>
    void (desk.loadDraft() && worker.run("booklet", desk.shown.puzzles, use));
  function printSheet(): void {
    try {
      if (desk.loadDraft())
        printPage(
          `<title>Pizza puzzle</title><img style="max-width:100%" alt="" src="${svgUrl(renderSvg(desk.shown.puzzle))}">`,
        );
    } catch (error) {
      desk.notice.value = mishap(error);
    }
  }

  return (
    <Panel title="Make and print">
      <div class="row">
        <Choice
          label="Size"
          value={size}
          options={[2, 3, 4, 5, 6, 7, 8]}
          name={(side) => `${side}×${side}`}
          onChange={setSize}
        />
        <Choice<Difficulty>
          label="Difficulty"
          value={difficulty}
          options={["beginner", "easy", "medium", "hard"]}
          onChange={setDifficulty}
        />
        <Choice label="How many" value={count} options={[1, 5, 10, 20]} onChange={setCount} />
      </div>
      <div class="row">
        <Button disabled={worker.busy} onClick={make}>
          New puzzle
        </Button>
        <Button onClick={() => desk.open(`my ${name}`, formatInput([{ size, clues: [] }]))}>
          Start blank
        </Button>
      </div>
      <div class="row">
        <Button onClick={printSheet}>Print sheet</Button>
        <Button disabled={worker.busy} onClick={booklet(printPage)}>
          Print booklet
        </Button>
        <Button disabled={worker.busy} onClick={booklet((html) => download("pizza-booklet.html", [html]))}>
          Download booklet
        </Button>
      </div>
      <Working busy={worker.busy} words="Working…" onCancel={worker.cancel} />
    </Panel>
  );
}
