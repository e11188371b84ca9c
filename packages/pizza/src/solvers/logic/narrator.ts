import { ANY } from "../../model/pieces.js";
import type { Argument } from "./argue.js";
import type { Choice } from "./follow.js";
import { type Ban, type Inference, isDeadEnd, type Trial } from "./inference.js";
import { inSentences, Phrases, type Sentence } from "./sentences.js";
import { cellOf, placementOf, type Remark, type Step } from "./steps.js";
import type { Trace } from "./trace.js";
import { ascending, numbered } from "./words.js";

/** A longer list of clues is not read out. */
const MAX_NAMED_CLUES = 8;

/** A sentence with what it rests on. Cells are numbers here. */
interface Told extends Sentence {
  readonly clues: readonly number[];
  readonly uses: readonly number[];
}

/** Whether `told` has already said that this inference's piece is at its cell. */
const isSaidBy = (told: Sentence, { type }: Inference, next: Sentence): boolean =>
  type === "single" && told.claim?.is === "at" && told.claim.piece === next.claim?.piece;

/** Tells arguments as numbered steps. `known` keeps what has been told, so that nothing is said twice. */
export class Narrator {
  readonly steps: Step[] = [];
  private readonly phrases: Phrases;

  constructor(
    private readonly size: number,
    private readonly known: Trace,
  ) {
    this.phrases = new Phrases(size, known.marks);
  }

  /** Tells the argument, and puts its piece on the board. */
  tell(argument: Argument): void {
    const single = argument[argument.length - 1];
    if (single.type !== "single") throw new Error("an argument must end with a piece");
    let last: Told | undefined;
    for (const inferences of inSentences(argument.slice(0, -1))) {
      const [first] = inferences;
      last = first.type === "trial" ? this.tellTrial(first) : this.add(this.say(inferences, this.known));
    }
    const told = this.say([single], this.known);
    // A card that corners the piece needs no second sentence.
    if (last && isSaidBy(last, single, told)) this.steps.pop();
    this.place(single, last && isSaidBy(last, single, told) ? last : told);
  }

  /** Puts down a piece that these clues force, though no short argument shows it. */
  tellSearch(choice: Choice, clues: readonly number[]): void {
    const named = clues.length > MAX_NAMED_CLUES ? `these ${clues.length} clues` : numbered("clue", clues);
    const sentence = this.phrases.about(
      choice,
      (piece, cell) =>
        `No short argument is left. Try every way to meet ${named}: all of them have ${piece} at ${cell}.`,
    );
    this.place(choice, { ...sentence, clues, uses: [] }, true);
  }

  tellFreeChoice(choice: Choice): void {
    const sentence = this.phrases.about(
      choice,
      (piece, cell) =>
        `The clues leave a choice for every empty cell. Try ${piece} at ${cell}, the smallest piece that leads to a board.`,
    );
    this.place(choice, { ...sentence, clues: [], uses: [] }, true);
  }

  /** Puts one sentence's inferences into words, and makes them on `trace` as part of the next step. */
  private say(inferences: readonly Inference[], trace: Trace): Told {
    const step = this.steps.length;
    const phrases = new Phrases(this.size, trace.marks);
    let sentence: Sentence | undefined;
    const uses = inferences.flatMap((inference) => {
      const premises = trace.premisesOf(inference);
      // A card that is looked at twice gets one sentence, which is the second look's.
      if (isDeadEnd(inference)) sentence = phrases.deadEnd(inference);
      else if (inference.type === "fit") sentence = phrases.fit(inference);
      else if (inference.type === "ban") sentence ??= phrases.bans(inferences as Ban[]);
      else if (inference.type === "single") {
        const [needed] = premises.flatMap(({ inference: cause }) =>
          cause.type === "fit" && cause.demand.piece === ANY ? cause.demand.kind : [],
        );
        sentence = phrases.single(inference, needed);
      }
      if (!isDeadEnd(inference)) trace.make(inference, { step });
      return premises.flatMap((premise) => premise.step ?? []);
    });
    const [first] = inferences;
    return {
      ...(sentence as Sentence),
      clues: "clue" in first ? [first.clue] : [],
      uses: ascending(uses).filter((used) => used !== step),
    };
  }

  private tellTrial(trial: Trial): undefined {
    const tried = this.known.copy();
    tried.put(trial.cell, trial.piece);
    const aside = { clues: [], uses: [] };
    const parts: Told[] = [
      { ...aside, ...this.phrases.about(trial, (piece, cell) => `Try ${piece} at ${cell}.`) },
    ];
    const uses: number[] = [];
    for (const inferences of inSentences(trial.inferences)) {
      const told = this.say(inferences, tried);
      if (!parts.some((part) => isSaidBy(part, inferences[0], told))) parts.push(told);
      uses.push(...told.uses);
    }
    parts.push({
      ...aside,
      ...this.phrases.about(trial, (piece, cell) => `So ${piece} is not at ${cell}.`, "not"),
    });
    this.known.make(trial, { step: this.steps.length });
    const whole = {
      ...parts[parts.length - 1],
      text: parts.map(({ text }) => text).join(" "),
      clues: ascending(parts.flatMap(({ clues }) => clues)),
      uses: ascending(uses),
    };
    this.add(whole, { tries: true, trial: parts.map((part) => this.remark(part)) });
  }

  private remark({ text, clues, cells, claim }: Told): Remark {
    return { text, clues, cells: cells.map((cell) => cellOf(this.size, cell)), ...(claim && { claim }) };
  }

  private add(told: Told, more: Partial<Step> = {}): Told {
    const grounds = ascending([...told.clues, ...told.uses.flatMap((step) => this.steps[step].grounds)]);
    this.steps.push({ ...this.remark(told), uses: told.uses, grounds, tries: false, ...more });
    return told;
  }

  private place({ cell, piece }: Choice, told: Told, tries = false): void {
    this.add(told, { tries, place: placementOf(this.size, cell, piece) });
    this.known.put(cell, piece);
  }
}
