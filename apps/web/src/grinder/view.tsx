import { type Answer, check, type Fate, fatesOf, type Puzzle, renderSvg, solve } from "@gridwright/grinder";
import { counted, grouped } from "@gridwright/io-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { revived } from "../model/play.js";
import { svgUrl } from "../shared/browser.js";
import { Button, Message, Panel } from "../shared/controls.js";
import { UndoButtons } from "../shared/undo-buttons.js";
import { useStateOf } from "../shared/use-state-of.js";
import type { View, ViewProps } from "../shared/view.js";
import { BELTS } from "./balance.js";
import { Floor, NAMES, SIGNS } from "./floor.js";
import { bareFloor, cellsOf, EMPTY, type Game, MAX_LAID_SIDE, play } from "./game.js";
import { Settings } from "./settings.js";

const MAX_DRAWN_SIDE = 150;
const LEGEND: readonly (readonly [Fate | "missing", string, string])[] = [
  ["drains", "→", "reaches the grinder"],
  ["open", "→", "leads to a cell with no belt yet"],
  ["loops", "→", "is on a loop"],
  ["falls", "→", "falls off the floor"],
  ["lost", "→", "leads to a loop or a fall"],
  ["missing", "✕", "is on the way up and across, and no belt is left for it"],
];

export const view: View<Puzzle, Game, Answer> = { play, Component: GrinderView };

function describeProgress(cells: string, fates: readonly Fate[]): string {
  const count = (fate: Fate): number => fates.filter((other) => other === fate).length;
  const laid = cells.replace(/[^URDL]/g, "").length;
  const faults = [
    count("loops") > 0 && `${counted(count("loops"), "belt")} on a loop`,
    count("falls") > 0 && `${grouped(count("falls"))} falling off`,
  ];
  return `${[`${grouped(laid)} of ${counted(cells.length - 1, "belt")} laid`, `${grouped(count("drains") - 1)} draining`, ...faults].filter(Boolean).join(", ")}.`;
}

function GrinderView({ desk, shown, layout }: ViewProps<Puzzle, Game, Answer>): JSX.Element {
  const { puzzle, game, best } = shown;
  const { rows, cols } = puzzle;
  const [tool, setTool] = useState("U");
  const [wantsSolution, setWantsSolution] = useStateOf(shown.text + game, () => false);
  const impossible = check(puzzle, { status: "impossible" });
  const isDrawn = Math.max(rows, cols) <= MAX_DRAWN_SIDE;
  const answer = useMemo(() => best ?? (isDrawn ? solve(puzzle) : undefined), [puzzle, best]);
  const isSolution = (wantsSolution || !game) && answer?.status === "solved";
  const floor = isSolution && game ? answer.floor : game;
  const cells = cellsOf(floor);
  const fates = useMemo(() => (floor ? fatesOf(floor).flat() : []), [floor]);
  const verdict = floor && !floor.includes(EMPTY) ? check(puzzle, { status: "solved", floor }) : undefined;
  const picture = (): string =>
    renderSvg(puzzle, impossible.ok || isSolution ? answer : verdict && { status: "solved", floor }, {
      laid: floor || undefined,
    });
  const drawing = useMemo(
    () => (game || !isDrawn ? undefined : revived(() => svgUrl(picture()))),
    [puzzle, answer],
  );

  function lay(laid: Game, gesture?: unknown): void {
    desk.move("laying belts", laid, gesture);
    const own = { status: "solved", floor: laid } as const;
    if (!laid.includes(EMPTY) && check(puzzle, own).ok) desk.works.learn(puzzle, own);
  }

  function words(): string {
    if (impossible.ok) return `There is no floor: ${impossible.message}.`;
    if (!game)
      return `A floor exists. ${isDrawn ? `Belts can be laid by hand up to ${MAX_LAID_SIDE} a side.` : "It is too large to draw, but Download output has it."}`;
    if (isSolution) return "A solution. Your own belts are kept: press Solve again to go back to them.";
    if (verdict) return verdict.ok ? `Solved: ${verdict.message}.` : `Not yet: ${verdict.reason}.`;
    return describeProgress(cells, fates);
  }

  return layout({
    picture,
    stage: (
      <>
        {game ? (
          <Floor
            {...{ puzzle, floor, fates, tool }}
            isImpossible={impossible.ok}
            onChange={isSolution ? undefined : lay}
          />
        ) : (
          <div class="frame">
            {drawing && <img class="picture" src={drawing} alt={`A ${rows} by ${cols} floor`} />}
          </div>
        )}
        <div class="toolbar tools">
          {BELTS.map((belt) => {
            const letter = belt[0].toUpperCase();
            const left = puzzle[belt] - cells.split(letter).length + 1;
            const stock = left < 0 ? `${grouped(-left)} too many` : `${grouped(left)} left`;
            return (
              <Button
                key={belt}
                label={`Lay ${NAMES[letter]}, ${stock}`}
                pressed={tool === letter}
                disabled={!game}
                onClick={() => setTool(letter)}
              >
                {SIGNS[letter]}{" "}
                <span class={left < 0 ? "bad" : undefined}>
                  {left < 0 ? `−${grouped(-left)}` : grouped(left)}
                </span>
              </Button>
            );
          })}
          <Button pressed={tool === EMPTY} disabled={!game} onClick={() => setTool(EMPTY)}>
            Erase
          </Button>
        </div>
        <div class="toolbar">
          <UndoButtons desk={desk} />
          <Button
            disabled={game === bareFloor(puzzle)}
            onClick={() => desk.move("clearing the floor", bareFloor(puzzle))}
          >
            Clear
          </Button>
          <Button
            primary
            pressed={wantsSolution}
            disabled={!game || impossible.ok}
            onClick={() => setWantsSolution(!wantsSolution)}
          >
            Solve
          </Button>
        </div>
        <Message tone={impossible.ok || verdict?.ok === false ? "bad" : verdict?.ok ? "good" : undefined}>
          {words()}
        </Message>
      </>
    ),
    panels: (
      <>
        <Settings desk={desk} puzzle={puzzle} isImpossible={impossible.ok} />
        <Panel title="How to play">
          <p class="quiet">
            Every cell but the grinder, ✱, takes one belt, and all the belts must be used. Drag the way that
            they are to run, or pick one and press cells. With keys, type U, R, D or L, or hold Shift with the
            arrows.
          </p>
          <ul class="legend">
            {LEGEND.map(([fate, sign, meaning]) => (
              <li key={fate}>
                <span class={fate} aria-hidden="true">
                  {sign}
                </span>
                {meaning}
              </li>
            ))}
          </ul>
          <p class="quiet">
            In a picture, the stream under the arrows widens as more cells drain through it, and the orange
            dots ride the belts.
          </p>
        </Panel>
      </>
    ),
  });
}
