import { judgeCases, type Rejection, reject, type Scanner, type Verdict } from "@gridwright/io-core";
import { type Convention, readMoves, type Typed } from "../formats/read-answers.js";
import type { Game } from "../model/game.js";
import { unsortedFault } from "../model/replay.js";
import { isSolvable } from "../model/solvability.js";

export const FALSE_IMPOSSIBLE = "the answer says that the board is unreachable, but it can be solved";

/** Every mix of the three common slips, the fewest first. */
const SLIPS: readonly Convention[] = [1, 2, 4, 3, 5, 6, 7].map((bits) => ({
  reversed: (bits & 1) > 0,
  transposed: (bits & 2) > 0,
  fromZero: (bits & 4) > 0,
}));

function describe({ reversed, transposed, fromZero }: Convention): string {
  const changes = [
    reversed && "the direction exchanged (1 is clockwise)",
    transposed && "rows and columns exchanged (the row comes first)",
    fromZero && "positions counted from 0 (the contest counts from 1)",
  ];
  return `would be right with ${changes.filter(Boolean).join(", and ")}`;
}

const withAdvice = (fault: Rejection, advice: string): Rejection =>
  reject(fault.fault, `${fault.reason}. ${advice}`, fault);

function replayNext(board: Game, scanner: Scanner, maxMoves: number, convention?: Convention): Typed {
  const { caseNumber, line } = scanner;
  const typed = readMoves(board, scanner, maxMoves, convention);
  if (typed.fault) return typed;
  const reason = typed.moves ? unsortedFault(board, typed.moves) : isSolvable(board) && FALSE_IMPOSSIBLE;
  return reason ? { ...typed, fault: reject("answer", reason, { caseNumber, line }) } : typed;
}

/** The slips under which `text` answers these boards, each within its limit on moves. */
function slipsThatFit(
  boards: readonly Game[],
  text: string,
  limitAt: (index: number) => number,
  slips: readonly Convention[] = SLIPS,
): Convention[] {
  return slips.filter(
    (slip) =>
      judgeCases(
        boards,
        text,
        (board, scanner, index) => replayNext(board, scanner, limitAt(index), slip).fault,
      ).ok,
  );
}

/** Reads and replays one answer. A fault says so if a slip explains it. */
export function judgeNext(board: Game, scanner: Scanner, maxMoves: number): Typed {
  const start = scanner.position;
  const typed = replayNext(board, scanner, maxMoves);
  if (!typed.fault) return typed;
  const [slip] = slipsThatFit([board], scanner.text.slice(start, scanner.position), () => maxMoves);
  return slip ? { ...typed, fault: withAdvice(typed.fault, `This answer ${describe(slip)}`) } : typed;
}

/** Judges a whole output, and hands each right answer to `onSolution`. */
export function judgeOutput(
  boards: readonly Game[],
  output: string,
  limitAt: (index: number) => number,
  onSolution: (moves: Uint32Array | undefined) => void,
): Verdict {
  return judgeCases(boards, output, (board, scanner, index) => {
    const start = scanner.position;
    const { moves, fault } = replayNext(board, scanner, limitAt(index));
    if (!fault) return void onSolution(moves);
    const slips = slipsThatFit([board], output.slice(start, scanner.position), () => limitAt(index));
    // On a small board several slips can look alike, and the other boards tell them apart.
    const [general] = slipsThatFit(boards, output, limitAt, slips);
    if (general) return withAdvice(fault, `The whole output ${describe(general)}`);
    return slips.length > 0 ? withAdvice(fault, `This answer ${describe(slips[0])}`) : fault;
  });
}
