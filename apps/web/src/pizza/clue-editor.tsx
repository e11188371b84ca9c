import { type Clue, renderPieceSvg } from "@gridwright/pizza";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { svgUrl } from "../shared/browser.js";
import { Button, Choice } from "../shared/controls.js";
import { type Draft, type DraftCell, mended, toClue, toDraft } from "./draft.js";

const DIRECTIONS = [
  ["above", -1, 0],
  ["to the left", 0, -1],
  ["to the right", 0, 1],
  ["below", 1, 0],
] as const;

interface Props {
  readonly size: number;
  readonly clue: Clue;
  readonly onSave: (clue: Clue) => void;
  readonly onDelete: () => void;
  readonly onClose: () => void;
}

function Letters({
  size,
  of,
  letters,
  onChange,
}: {
  size: number;
  of: string;
  letters: string;
  onChange: (letters: string) => void;
}): JSX.Element {
  const name = (letter: string): string => (letter === "*" ? "any" : letter);
  return (
    <>
      <Choice
        label={`${of} sauce`}
        value={letters[0]}
        options={[..."*ABCDEFGH".slice(0, size + 1)]}
        name={name}
        onChange={(sauce) => onChange(sauce + letters[1])}
      />
      <Choice
        label={`${of} topping`}
        value={letters[1]}
        options={[..."*abcdefgh".slice(0, size + 1)]}
        name={name}
        onChange={(topping) => onChange(letters[0] + topping)}
      />
    </>
  );
}

/** A dialog in which a clue's card is drawn cell by cell. */
export function ClueEditor({ size, clue, onSave, onDelete, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [draft, setDraft] = useState(() => toDraft(size, clue));
  const [chosen, setChosen] = useState(0);
  useEffect(() => dialog.current?.showModal(), []);
  const { cells, subject, positive } = draft;
  const selected = Math.min(chosen, cells.length - 1);
  const update = (change: Partial<Draft>): void => setDraft(mended({ ...draft, ...change }, selected));
  const updateCell = (change: Partial<DraftCell>): void =>
    update({ cells: cells.with(selected, { ...cells[selected], ...change }) });
  const closeAfter = (action: () => void) => (): void => {
    dialog.current?.close();
    action();
  };

  const last = cells[cells.length - 1];
  const openings = DIRECTIONS.map(([name, down, across]) => ({
    name,
    row: last.row + down,
    col: last.col + across,
  })).filter(({ row, col }) => !cells.some((cell) => cell.row === row && cell.col === col));
  const top = Math.min(...cells.map((cell) => cell.row)) - 1;
  const left = Math.min(...cells.map((cell) => cell.col)) - 1;
  const area = ({ row, col }: { row: number; col: number }): JSX.CSSProperties => ({
    gridArea: `${row - top + 1} / ${col - left + 1}`,
  });

  return (
    <dialog ref={dialog} onClose={onClose} aria-label="Edit the clue">
      <h3>Edit the clue</h3>
      <div class="row">
        <Letters
          size={size}
          of="Subject"
          letters={subject}
          onChange={(letters) => update({ subject: letters })}
        />
        <Choice
          label="The subject"
          value={positive}
          options={[true, false]}
          name={(is) => (is ? "is here" : "is not here")}
          onChange={(is) => update({ positive: is })}
        />
      </div>
      <div class="sketch">
        {cells.map((cell, index) => {
          const letters = cell.isSubject ? subject : cell.letters;
          return (
            <button
              type="button"
              key={`${cell.row},${cell.col}`}
              style={area(cell)}
              class={cell.isSubject ? (positive ? "here" : "not-here") : undefined}
              aria-pressed={index === selected}
              aria-label={`Cell ${index + 1}: ${cell.isSubject ? "the subject" : letters}`}
              onClick={() => setChosen(index)}
            >
              {(cell.isSubject || letters !== "**") && <img src={svgUrl(renderPieceSvg(letters))} alt="" />}
            </button>
          );
        })}
        {openings.map(({ name, row, col }) => (
          <button
            type="button"
            key={name}
            class="opening"
            style={area({ row, col })}
            aria-label={`Add a cell ${name}`}
            onClick={() => {
              update({ cells: [...cells, { row, col, isSubject: false, letters: "**" }] });
              setChosen(cells.length);
            }}
          >
            +
          </button>
        ))}
      </div>
      <div class="row">
        <Choice
          label="Selected cell"
          value={cells[selected].isSubject}
          options={[true, false]}
          name={(is) => (is ? "the subject" : "a reference")}
          onChange={(isSubject) => updateCell({ isSubject })}
        />
        {!cells[selected].isSubject && (
          <Letters
            size={size}
            of="Its"
            letters={cells[selected].letters}
            onChange={(letters) => updateCell({ letters })}
          />
        )}
      </div>
      <p class="quiet">
        As input: <code>{Object.values(toClue(draft)).join(" ")}</code>
      </p>
      <div class="row">
        <Button primary onClick={closeAfter(() => onSave(toClue(draft)))}>
          Save
        </Button>
        <Button disabled={cells.length === 1} onClick={() => update({ cells: cells.slice(0, -1) })}>
          Remove last cell
        </Button>
        <Button onClick={closeAfter(onDelete)}>Delete clue</Button>
        <Button onClick={closeAfter(onClose)}>Cancel</Button>
      </div>
    </dialog>
  );
}
