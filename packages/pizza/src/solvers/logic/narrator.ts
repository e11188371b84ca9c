import { ANY, cellName, pieceName } from "../../model/pieces.js";
import type { Argument } from "./argue.js";
import type { Choice } from "./follow.js";
import { type Ban, type Inference, isDeadEnd, type Trial } from "./inference.js";
import { Phrases, type Sentence, sentenceLength } from "./sentences.js";
import { repeats } from "./shorten.js";
import { cellOf, placementOf, type Remark, type Step } from "./steps.js";
import type { Trace } from "./trace.js";
import { ascending, capitalized, numbered } from "./words.js";

/** A sentence with what it rests on. Cells are numbers here. */
interface Told extends Sentence {
  readonly clues: readonly number[];
  readonly uses: readonly number[];
}

function inSentences(inferences: readonly Inference[]): Inference[][] {
  const sentences: Inference[][] = [];
  for (const rest = [...inferences]; rest.length > 0; ) sentences.push(rest.splice(0, sentenceLength(rest)));
  return sentences;
}

/** Tells arguments as numbered steps. `known` keeps what has been told, so that nothing is said twice. */
export class Narrator {
  readonly steps: Step[] = [];
  /** By step, all the clues behind it. */
  private readonly grounds: number[][] = [];

  constructor(
    private readonly size: number,
    private readonly known: Trace,
  ) {}

  /** Tells the argument, and puts its piece on the board. */
  tell(argument: Argument): void {
    const sentences = inSentences(argument);
    const [[single], before = []] = sentences.toReversed();
    if (single.type !== "single") throw new Error("an argument must end with a piece");
    const [fit] = before;
    // A card that corners the piece by itself needs no second sentence.
    const isDirect = before.length === 1 && fit.type === "fit" && repeats(single, fit);
    for (const inferences of sentences.slice(0, isDirect ? -2 : -1)) {
      if (inferences[0].type === "trial") this.tellTrial(inferences[0]);
      else this.add(this.say(inferences, this.known, this.steps.length));
    }
    const phrases = new Phrases(this.size, this.known.marks);
    if (isDirect) {
      const { text, cells } = phrases.whereItLies(fit);
      const told = { cells: [...cells, single.cell], clues: [fit.clue], uses: this.usesOf(fit, this.known) };
      this.place(single, { ...told, text: `${text} So put ${this.name(single)}.` });
      return;
    }
    const uses = this.usesOf(single, this.known);
    const clues = this.groundsOf([], uses);
    const lead = clues.length > 0 ? `After ${numbered("clue", clues)},` : "Each piece is used once:";
    this.place(single, {
      text: `${lead} ${phrases.single(single).text}. Put it there.`,
      cells: [single.cell],
      clues,
      uses,
    });
  }

  /** Puts down a piece that these clues force, though no short argument shows it. */
  tellSearch(choice: Choice, clues: readonly number[]): void {
    const text = `No short argument is left. Try every way to meet ${numbered("clue", clues)}: all of them have ${this.name(choice)}. Put it there.`;
    this.place(choice, { text, cells: [choice.cell], clues, uses: [] }, true);
  }

  tellFreeChoice(choice: Choice): void {
    const text = `The clues leave a choice for every empty cell. Try ${this.name(choice)}, the smallest piece that leads to a board.`;
    this.place(choice, { text, cells: [choice.cell], clues: [], uses: [] }, true);
  }

  private name({ cell, piece }: Choice): string {
    return `${pieceName(this.size, piece)} at ${cellName(this.size, cell)}`;
  }

  private usesOf(inference: Inference, trace: Trace): number[] {
    return ascending(trace.premisesOf(inference).flatMap(({ step }) => step ?? []));
  }

  private groundsOf(clues: readonly number[], uses: readonly number[]): number[] {
    return ascending([...clues, ...uses.flatMap((step) => this.grounds[step])]);
  }

  /** Puts one sentence's inferences into words, and makes them on `trace` as part of `step`. */
  private say(inferences: readonly Inference[], trace: Trace, step: number): Told {
    const [first] = inferences;
    const phrases = new Phrases(this.size, trace.marks);
    const parts: Sentence[] = [];
    if (isDeadEnd(first)) parts.push(phrases.deadEnd(first));
    else if (first.type === "fit") parts.push(phrases.whereItLies(first));
    else if (first.type === "ban") parts.push(phrases.bans(inferences as Ban[]));
    else if (first.type === "single") {
      const { text, cells } = phrases.single(first);
      parts.push({ text: `${capitalized(text)}.`, cells });
    }
    const outcomes: Sentence[] = [];
    const uses = inferences.flatMap((inference) => {
      if (inference.type === "fit") outcomes.push(phrases.outcome(inference));
      const used = this.usesOf(inference, trace);
      if (!isDeadEnd(inference)) trace.make(inference, { step });
      return used;
    });
    const conclusion = outcomes.map(({ text }) => text).join(", and ");
    return {
      text: parts[0].text + (conclusion && ` So ${conclusion}.`),
      cells: ascending([...parts, ...outcomes].flatMap(({ cells }) => cells)),
      clues: "clue" in first ? [first.clue] : [],
      uses: ascending(uses).filter((used) => used !== step),
    };
  }

  private tellTrial(trial: Trial): void {
    const step = this.steps.length;
    const tried = this.known.copy();
    tried.put(trial.cell, trial.piece);
    const aside = { cells: [trial.cell], clues: [], uses: [] };
    const parts: Told[] = [{ ...aside, text: `Try ${this.name(trial)}.` }];
    const cornered = new Set<number>();
    for (const inferences of inSentences(trial.inferences)) {
      const [first] = inferences;
      const told = this.say(inferences, tried, step);
      const isSaid = first.type === "single" && !isDeadEnd(first) && cornered.has(first.piece);
      parts.push(isSaid ? { ...told, text: "" } : told);
      for (const inference of inferences) {
        const piece = inference.type === "fit" ? inference.demand.piece : ANY;
        if (piece !== ANY && tried.marks.cellsFor(piece).length === 1) cornered.add(piece);
      }
    }
    parts.push({ ...aside, text: `So ${this.name(trial).replace(" at ", " is not at ")}.` });
    const spoken = parts.filter(({ text }) => text);
    const whole = {
      text: spoken.map(({ text }) => text).join(" "),
      cells: [...new Set(parts.flatMap(({ cells }) => cells))],
      clues: ascending(parts.flatMap(({ clues }) => clues)),
      uses: ascending(parts.flatMap(({ uses }) => uses)),
    };
    this.add(whole, { tries: true, trial: spoken.map((part) => this.remark(part)) });
    this.known.make(trial, { step });
  }

  private remark({ text, clues, cells }: Told): Remark {
    return { text, clues, cells: cells.map((cell) => cellOf(this.size, cell)) };
  }

  private add(told: Told, more: Partial<Step> = {}): void {
    this.grounds.push(this.groundsOf(told.clues, told.uses));
    this.steps.push({ ...this.remark(told), uses: told.uses, tries: false, ...more });
  }

  private place({ cell, piece }: Choice, told: Told, tries = false): void {
    this.add(
      { ...told, clues: this.groundsOf(told.clues, told.uses) },
      { tries, place: placementOf(this.size, cell, piece) },
    );
    this.known.put(cell, piece);
  }
}
