import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, Choice, Form, NumberField } from "../shared/controls.js";
import { LESSONS } from "./lessons.js";
import { describeDepth, describeMode, type Level, levelOfLesson, rules } from "./rules.js";

/** The library's limit with 2×2 blocks. */
const MAX_SIDE = 200;
/** Its limit with larger blocks. */
const MAX_BLOCK_GAME_SIDE = 10;

const preset = (side: number, block = 2, more?: "orientable" | "rowsOnly"): Level => ({
  rows: side,
  cols: side,
  block,
  orientable: more === "orientable",
  rowsOnly: more === "rowsOnly",
});

/** Twiddle's own menu. */
const PRESETS = [
  preset(3, 2, "rowsOnly"),
  preset(3),
  preset(3, 2, "orientable"),
  preset(4),
  preset(4, 2, "orientable"),
  preset(4, 3),
  preset(5, 3),
  preset(6, 4),
];

type Depth = Pick<Level, "par" | "scramble">;
const DEPTHS: readonly Depth[] = [
  ...[2, 3, 5, 8, 12].map((par) => ({ par })),
  ...[30, 300, 3000].map((scramble) => ({ scramble })),
  {},
];

interface Props {
  readonly level: Level;
  readonly onDeal: (level: Level) => void;
}

export const LevelForm = (props: Props): JSX.Element => (
  <>
    <LessonForm {...props} />
    <BoardForm level={props.level.lesson ? rules.firstLevel : props.level} onDeal={props.onDeal} />
  </>
);

function LessonForm({ level, onDeal }: Props): JSX.Element {
  const [lesson, setLesson] = useState(level.lesson ?? 1);
  return (
    <Form onSubmit={() => onDeal(levelOfLesson(lesson))}>
      <Choice
        label="Learn a method"
        value={lesson}
        options={LESSONS.map((_, index) => index + 1)}
        name={(each) => `${each}. ${LESSONS[each - 1].title}`}
        onChange={setLesson}
      />
      <Button>Learn</Button>
    </Form>
  );
}

function BoardForm({ level, onDeal }: Props): JSX.Element {
  const [chosen, setChosen] = useState(PRESETS.find((each) => describeMode(each) === describeMode(level)));
  const [depth, setDepth] = useState(
    DEPTHS.find((each) => describeDepth(each) === describeDepth(level)) ?? {},
  );
  const [typed, setTyped] = useState({
    rows: String(level.rows),
    cols: String(level.cols),
    block: String(level.block),
  });
  const [modes, setModes] = useState({ orientable: level.orientable, rowsOnly: level.rowsOnly });
  const custom = { rows: Number(typed.rows), cols: Number(typed.cols), block: Number(typed.block), ...modes };
  const sides = {
    min: Math.max(2, Math.min(custom.block, MAX_BLOCK_GAME_SIDE)),
    max: custom.block > 2 ? MAX_BLOCK_GAME_SIDE : MAX_SIDE,
  };
  const field = (key: keyof typeof typed, label: string, range: typeof sides): JSX.Element => (
    <NumberField
      label={label}
      value={typed[key]}
      {...range}
      onInput={(value) => setTyped({ ...typed, [key]: value })}
    />
  );
  return (
    <Form onSubmit={() => onDeal({ ...(chosen ?? custom), ...depth })}>
      <Choice
        label="Board"
        value={chosen}
        options={[...PRESETS, undefined]}
        name={(each) => (each ? describeMode(each) : "custom")}
        onChange={setChosen}
      />
      <Choice
        label="How far from sorted"
        value={depth}
        options={DEPTHS}
        name={describeDepth}
        onChange={setDepth}
      />
      {!chosen && (
        <div class="row whole">
          {field("rows", "Rows", sides)}
          {field("cols", "Columns", sides)}
          {field("block", "Block", { min: 2, max: MAX_BLOCK_GAME_SIDE })}
          <Checkbox
            label="Orientable"
            checked={modes.orientable}
            onChange={(orientable) => setModes({ ...modes, orientable })}
          />
          <Checkbox
            label="Rows only"
            checked={modes.rowsOnly}
            onChange={(rowsOnly) => setModes({ ...modes, rowsOnly })}
          />
        </div>
      )}
      <Button primary>Start</Button>
    </Form>
  );
}
