import { type Answer, check, type Fate, fatesOf, type Puzzle, renderSvg, solve } from "@gridwright/grinder";
import { grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../model/game.js";
import type { Workspace } from "../model/workspace.js";
import { Button } from "../shared/controls.js";
import { PlayScreen } from "../shared/play-screen.js";
import { type Shown, toggleActions } from "../shared/solution-toggle.js";
import { Thumbnail } from "../shared/thumbnail.js";
import type { DrawnProps, View } from "../shared/view.js";
import {
  bareFloor,
  beltsLeft,
  EMPTY,
  emptyFloor,
  MAX_DRAWN_SIDE,
  MAX_LAID_SIDE,
  NAMES,
  SIGNS,
} from "./belts.js";
import { Floor } from "./floor.js";
import { FloorPicture } from "./floor-picture.js";
import { type Hint, hintFor } from "./hint.js";
import { LevelForm } from "./level-form.js";
import { paint, paintedOf } from "./paint.js";
import { type Level, MAX_KEPT_LENGTH, rules } from "./rules.js";
import { describeHint, describeShortage, faultsOf } from "./sentences.js";

export const view: View<Puzzle, string, Shown, Answer, Level> = { rules, Play, Drawn };

const sample = (fate: Fate | "goal", sign: string): JSX.Element => <span class={fate}>{sign}</span>;

const HOW_TO_PLAY = (
  <div class="lesson">
    <p>
      <b>Lay a belt in every cell</b>, so that they all lead to the grinder, ✱. You must use just the belts
      that you are given.
    </p>
    <div class="legend" role="img" aria-label="A floor of two rows whose belts all lead to the grinder">
      {[..."↓→✱→→↑"].map((sign) => sample(sign === "✱" ? "goal" : "drains", sign))}
    </div>
    <p>
      Drag the way that the belts are to run, or pick a belt and press cells. Blue belts reach the grinder.
      Red ones go round or fall off.
    </p>
    <p class="quiet keys">Arrow keys pick a cell. U, R, D and L lay a belt, and Delete erases it.</p>
  </div>
);

function thumbnailOf({ puzzle, moves }: Game<Puzzle, string>): JSX.Element | undefined {
  const floor = moves.at(-1) ?? bareFloor(puzzle);
  if (!floor) return undefined;
  return (
    <Thumbnail
      grid={puzzle}
      paint={(canvas, viewport) => paint(canvas, paintedOf(puzzle, floor), viewport)}
    />
  );
}

function Drawn({ puzzle, answer, name, verdict }: DrawnProps<Puzzle, Answer>): JSX.Element {
  if (answer.floor.length > MAX_KEPT_LENGTH) return <p class="quiet">It is too large to draw.</p>;
  const reason = verdict?.ok === false ? verdict.reason : undefined;
  // Many rows need height, and one row would stand in an empty box.
  const height = Math.min(420, 60 + 56 * puzzle.rows);
  return (
    <div style={{ height: `min(${height}px, 70vh)` }}>
      <FloorPicture puzzle={puzzle} floor={answer.floor} name={name} reason={reason} />
    </div>
  );
}

function Play({
  workspace,
}: {
  readonly workspace: Workspace<Puzzle, string, Shown, Answer, Level>;
}): JSX.Element {
  const { games, solutions } = workspace;
  const game = games.current;
  const { puzzle } = game;
  const { rows, cols } = puzzle;
  const [tool, setTool] = useState("U");
  const bare = bareFloor(puzzle);
  const hint = game.hint.value as Hint | undefined;
  const shortage = describeShortage(puzzle);
  const isDrawn = Math.max(rows, cols) <= MAX_DRAWN_SIDE;
  const answer = useMemo(() => solutions.of(game.text) ?? (isDrawn ? solve(puzzle) : undefined), [game]);
  const solution = answer?.status === "solved" ? answer.floor : undefined;
  const isSolution = (game.aid?.showsSolution || !bare) && solution !== undefined;
  const floor = isSolution && bare ? solution : (game.moves.at(-1) ?? bare);
  const fates = useMemo(() => (floor ? fatesOf(floor).flat() : []), [floor]);
  const verdict = floor && !floor.includes(EMPTY) ? check(puzzle, { status: "solved", floor }) : undefined;
  const picture = (): string =>
    renderSvg(puzzle, shortage || isSolution ? answer : verdict && { status: "solved", floor }, {
      laid: floor || undefined,
    });
  const actions = toggleActions(game, bare);
  const canAsk = bare !== "" && solution !== undefined;

  function status(): string {
    if (shortage) return shortage;
    if (!bare)
      return `Belts can be laid by hand up to ${MAX_LAID_SIDE} a side. ${isDrawn ? "This is the solver's floor." : "Open it in Check to download a floor."}`;
    if (isSolution) return "This is the solver's floor. Your own belts are kept.";
    if (hint) return describeHint(hint, cols);
    if (verdict?.ok) return "Every cell drains to the grinder.";
    const faults = faultsOf(puzzle, floor, fates);
    return verdict ? `Not yet: ${faults.join(", ")}.` : `${[game.progress, ...faults].join(", ")}.`;
  }

  function giveHint(): void {
    const found = hintFor(puzzle, floor, solution as string);
    game.hint.value = found;
    if (found) setTool(found.belt);
  }

  const tools = Object.entries(beltsLeft(puzzle, floor)).map(([belt, left]) => (
    <Button
      key={belt}
      label={`Lay ${NAMES[belt]}, ${left < 0 ? `${-left} too many` : `${left} left`}`}
      pressed={tool === belt}
      onClick={() => setTool(belt)}
    >
      {SIGNS[belt]}{" "}
      <span class={left < 0 ? "bad" : undefined}>{left < 0 ? `−${grouped(-left)}` : grouped(left)}</span>
    </Button>
  ));
  return (
    <PlayScreen
      workspace={workspace}
      board={
        bare ? (
          <div class="laying">
            <Floor
              key={game}
              puzzle={puzzle}
              floor={floor}
              fates={fates}
              hint={hint}
              tool={tool}
              isImpossible={shortage !== undefined}
              onChange={isSolution ? undefined : (laid, gesture) => game.play([laid], gesture)}
            />
            <div class="toolbar">
              {tools}
              <Button pressed={tool === EMPTY} onClick={() => setTool(EMPTY)}>
                Erase
              </Button>
            </div>
          </div>
        ) : (
          isDrawn && (
            <FloorPicture
              key={game}
              puzzle={puzzle}
              floor={solution ?? emptyFloor(puzzle)}
              name="The floor"
            />
          )
        )
      }
      side={HOW_TO_PLAY}
      status={status()}
      isBad={shortage !== undefined || verdict?.ok === false}
      ending={verdict?.ok && !isSolution ? { title: "Solved!" } : undefined}
      actions={{ ...actions, solve: canAsk && actions.solve, hint: canAsk && !verdict?.ok && giveHint }}
      solveLabel={isSolution && bare ? "Hide" : "Solve"}
      levelForm={
        <LevelForm
          hasOwnBelts={game.level === undefined && game.text !== rules.first}
          puzzle={puzzle}
          onDeal={(level) => games.deal(level)}
          onStart={(chosen) => {
            games.dealing.cancel();
            games.setLevel({ rows: chosen.rows, cols: chosen.cols });
            games.start(chosen);
          }}
        />
      }
      thumbnailOf={thumbnailOf}
      commands={[
        { label: "Download picture", run: () => workspace.page.download("grinder.svg", [picture()]) },
      ]}
    />
  );
}
