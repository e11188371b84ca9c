import { counted } from "@gridwright/io-core";
import { formatCards, type GenerateOptions } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Choice, Dialog, FileButton, Working } from "../shared/controls.js";
import { SavedList, SavedRow } from "../shared/saved-list.js";
import { inputOf, readFiles } from "../shared/use-drop.js";
import { isForControl, useListener } from "../shared/use-listener.js";
import { useScrolledTo } from "../shared/use-scrolled-to.js";
import { describeRating, PuzzleEditor } from "./puzzle-editor.js";
import { GRADES, SIZES } from "./rules.js";
import { describeFlaws } from "./sentences.js";
import { type PizzaWorkspace, setsOf, textsOf } from "./sets.js";

const DIFFICULTIES: readonly GenerateOptions["difficulty"][] = [["beginner", "hard"], ...GRADES];
const PARTS = {
  all: "Puzzles and key",
  puzzles: "Puzzles only",
  key: "Key only",
  answers: "Answers only",
} as const;

function AddPuzzles({ workspace }: { workspace: PizzaWorkspace }): JSX.Element {
  const sets = setsOf(workspace);
  const [size, setSize] = useState<number>(3);
  const [difficulty, setDifficulty] = useState(DIFFICULTIES[0]);
  const [count, setCount] = useState(8);
  return (
    <section class="panel">
      <h2>Add puzzles</h2>
      <div class="row">
        <Choice
          label="Size"
          value={size}
          options={SIZES}
          name={(side) => `${side}×${side}`}
          onChange={setSize}
        />
        <Choice
          label="Difficulty"
          value={difficulty}
          options={DIFFICULTIES}
          name={(each) => (typeof each === "string" ? each : "rising")}
          onChange={setDifficulty}
        />
        <Choice
          label="How many"
          value={count}
          options={[1, 4, 5, 8, 10, 12, 15, 20, 30]}
          onChange={setCount}
        />
      </div>
      <div class="row">
        <Button
          primary
          once
          disabled={sets.generating.isBusy}
          onClick={() => sets.addBatch({ size, difficulty, count })}
        >
          Add new
        </Button>
        <Button once onClick={() => sets.addText(`${size} 0`)}>
          Add a blank
        </Button>
        <FileButton
          onFile={(file) => readFiles(workspace, [file], ([opened]) => sets.addText(inputOf(opened)))}
        >
          Add a file…
        </FileButton>
      </div>
      <Working
        busy={sets.generating.isBusy}
        words="Making puzzles…"
        onCancel={() => sets.generating.cancel()}
      />
    </section>
  );
}

function Printing({ workspace }: { workspace: PizzaWorkspace }): JSX.Element {
  const sets = setsOf(workspace);
  const flaws = describeFlaws(sets.texts.map((text) => sets.ratingOf(text)));
  const saveCards = (): void =>
    workspace.page.download("pizza-cards.txt", [
      formatCards(sets.texts.flatMap((text) => sets.puzzleOf(text) ?? [])),
    ]);
  return (
    <section class="panel">
      <h2>The booklet</h2>
      {flaws && <p class="bad">{flaws}</p>}
      <div class="row">
        <Choice
          label="Pages"
          value={sets.part.value}
          options={["all", "puzzles", "key", "answers"] as const}
          name={(each) => PARTS[each]}
          onChange={(part) => {
            sets.part.value = part;
          }}
        />
        {(["Print", "Download"] as const).map((how) => (
          <Button
            key={how}
            once
            primary={how === "Print"}
            disabled={sets.printing.isBusy}
            onClick={() => sets.booklet(how)}
          >
            {how} booklet
          </Button>
        ))}
        <Button onClick={() => workspace.page.attempt(saveCards)}>Download as text</Button>
      </div>
      <Working
        busy={sets.printing.isBusy}
        words="Writing the pages…"
        onCancel={() => sets.printing.cancel()}
      />
    </section>
  );
}

export function MakeScreen({ workspace }: { readonly workspace: PizzaWorkspace }): JSX.Element {
  const sets = setsOf(workspace);
  const { texts, index } = sets;
  const [isListOpen, setListOpen] = useState(false);
  const undo = sets.shift(-1);
  const redo = sets.shift(1);
  const puzzle = index < 0 ? undefined : sets.puzzleOf(texts[index]);
  useEffect(() => sets.rate(), [texts]);
  const list = useRef<HTMLOListElement>(null);
  useScrolledTo(list, "[aria-current=true]", [index, sets.current]);
  useListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const undoOrRedo = event.shiftKey ? redo : undo;
    const action = { y: redo, z: undoOrRedo }[key];
    if (!action || !(event.ctrlKey || event.metaKey) || isForControl(event)) return;
    event.preventDefault();
    action();
  });
  const startSet = (): void => {
    workspace.sets.start();
    setListOpen(false);
  };
  return (
    <div class="make">
      <div class="history whole">
        <Button onClick={undo}>Undo</Button>
        <Button onClick={redo}>Redo</Button>
        <p role="status">{sets.news}</p>
      </div>
      <div class="column">
        <section class="panel listing" aria-label="The set">
          <label class="field">
            <span>Title</span>
            <input
              maxLength={200}
              placeholder="Pizza puzzles"
              value={sets.current.value.title}
              onInput={(event) => sets.setTitle(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            <Button onClick={() => setListOpen(true)}>Your sets…</Button>
          </div>
          {texts.length > 0 && (
            <ol class="set" ref={list}>
              {texts.map((text, at) => {
                const size = sets.puzzleOf(text)?.size;
                const rating = sets.ratingOf(text);
                return (
                  <li key={at}>
                    <button type="button" aria-current={at === index} onClick={() => sets.choose(at)}>
                      {at + 1}. {size ? `${size}×${size}` : "damaged"}{" "}
                      <span class={rating?.status === "impossible" ? "bad" : "quiet"}>
                        {describeRating(rating)}
                      </span>
                    </button>
                  </li>
                );
              })}
            </ol>
          )}
        </section>
        <AddPuzzles workspace={workspace} />
      </div>
      <div class="column">
        {puzzle && <PuzzleEditor workspace={workspace} puzzle={puzzle} />}
        {texts.length > 0 ? (
          <Printing workspace={workspace} />
        ) : (
          <p class="panel">
            This set is empty. Add new puzzles, or a blank one to make your own. Then put them in order, and
            print them as a booklet with a key.
          </p>
        )}
      </div>
      {isListOpen && (
        <Dialog title="Your sets" onClose={() => setListOpen(false)}>
          <div class="row">
            <Button onClick={startSet}>Start a new set</Button>
          </div>
          <SavedList
            workspace={workspace}
            shelf={workspace.sets}
            row={(item) => (
              <SavedRow
                item={item}
                name={item.value.title || "Pizza puzzles"}
                detail={counted(textsOf(item.value).length, "puzzle")}
              />
            )}
            onOpened={() => setListOpen(false)}
          />
        </Dialog>
      )}
    </div>
  );
}
