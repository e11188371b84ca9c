import { type Answer, check, type Fate, fatesOf, type Puzzle, renderSvg, solve } from "@gridwright/grinder";
import { counted, grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Workspace } from "../model/workspace.js";
import { svgUrl } from "../shared/browser.js";
import { Button } from "../shared/controls.js";
import { PlayScreen } from "../shared/play-screen.js";
import { type Shown, toggleActions } from "../shared/solution-toggle.js";
import type { View } from "../shared/view.js";
import { bareFloor, beltsLeft, cellsOf, EMPTY, MAX_LAID_SIDE } from "./belts.js";
import { Floor, NAMES, SIGNS } from "./floor.js";
import { type Hint, hintFor } from "./hint.js";
import { LevelForm } from "./level-form.js";
import { type Level, rules } from "./rules.js";

const MAX_DRAWN_SIDE = 150;

export const view: View<Puzzle, string, Shown, Answer, Level> = { rules, Play };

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

function describeProgress(cells: string, fates: readonly Fate[]): string {
  const count = (fate: Fate): number => fates.filter((other) => other === fate).length;
  const laid = cells.replace(/[^URDL]/g, "").length;
  const faults = [
    count("loops") > 0 && `${grouped(count("loops"))} on a loop`,
    count("falls") > 0 && `${grouped(count("falls"))} falling off`,
  ];
  return `${[`${grouped(laid)} of ${counted(cells.length - 1, "belt")} laid`, ...faults].filter(Boolean).join(", ")}.`;
}

function describeHint({ cell, belt, keepsBelts }: Hint, cols: number): string {
  const place = `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
  return keepsBelts
    ? `Lay a belt going ${NAMES[belt]} at ${place}.`
    : `The solver found no way on from here. Its own belt at ${place} goes ${NAMES[belt]}.`;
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
  const impossible = check(puzzle, { status: "impossible" });
  const isDrawn = Math.max(rows, cols) <= MAX_DRAWN_SIDE;
  const answer = useMemo(() => solutions.of(game.text) ?? (isDrawn ? solve(puzzle) : undefined), [game]);
  const solution = answer?.status === "solved" ? answer.floor : undefined;
  const isSolution = (game.aid?.showsSolution || !bare) && solution !== undefined;
  const floor = isSolution && bare ? solution : (game.moves.at(-1) ?? bare);
  const fates = useMemo(() => (floor ? fatesOf(floor).flat() : []), [floor]);
  const verdict = floor && !floor.includes(EMPTY) ? check(puzzle, { status: "solved", floor }) : undefined;
  const picture = (): string =>
    renderSvg(puzzle, impossible.ok || isSolution ? answer : verdict && { status: "solved", floor }, {
      laid: floor || undefined,
    });
  const drawing = useMemo(() => (bare || !isDrawn ? undefined : svgUrl(picture())), [game]);
  const actions = toggleActions(game, bare);
  const canAsk = bare !== "" && solution !== undefined;

  function status(): string {
    if (impossible.ok) return `No floor can be laid: ${impossible.message}.`;
    if (!bare)
      return `Belts can be laid by hand up to ${MAX_LAID_SIDE} a side. ${isDrawn ? "This is the solver's floor." : "Open it in Check to download a floor."}`;
    if (isSolution) return "This is the solver's floor. Your own belts are kept.";
    if (hint) return describeHint(hint, cols);
    if (verdict) return verdict.ok ? "Every cell drains to the grinder." : `Not yet: ${verdict.reason}.`;
    return describeProgress(cellsOf(floor), fates);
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
              isImpossible={impossible.ok}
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
          drawing && <img class="picture" src={drawing} alt={`The floor, ${rows} by ${cols}`} />
        )
      }
      side={HOW_TO_PLAY}
      status={status()}
      isBad={impossible.ok || verdict?.ok === false}
      ending={verdict?.ok && !isSolution ? { title: "Solved!" } : undefined}
      actions={{ ...actions, solve: canAsk && actions.solve, hint: canAsk && !verdict?.ok && giveHint }}
      solveLabel={isSolution && bare ? "Hide" : "Solve"}
      levelForm={
        <LevelForm
          level={games.level}
          puzzle={puzzle}
          onDeal={(level) => games.deal(level)}
          onStart={(chosen) => games.start(chosen)}
        />
      }
      commands={[
        { label: "Download picture", run: () => workspace.page.download("grinder.svg", [picture()]) },
      ]}
    />
  );
}
