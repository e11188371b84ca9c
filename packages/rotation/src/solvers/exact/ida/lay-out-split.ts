// Puts a heuristic into a search's buffer, as `prune.ts` reads it.
import type { Game } from "../../../model/game.js";
import type { PatternDatabase } from "../patterns/pattern-database.js";
import { cellsOf, movesOf, outerTilesOf } from "../patterns/strip.js";
import type { Split } from "../patterns/tiers.js";
import type { BufferPlan } from "./buffer-plan.js";
import * as at from "./layout.js";

/** A heuristic's record, and its state on the board itself. */
export class LaidOutSplit {
  readonly record = new Int32Array(at.HEURISTIC_BYTES / 4);
  /** Its slack is still to be set. */
  readonly state = new Int32Array(at.STATE_BYTES / 4);
  /** The moves that the board itself needs. */
  bound = 0;
  private readonly sets: Int32Array;
  private readonly effects: Int32Array;

  /** `tiles` is where the board's tiles are. */
  constructor(
    private readonly plan: BufferPlan,
    private readonly game: Game,
    private readonly tiles: number,
    { byColumns, strips }: Split,
  ) {
    const moves = 2 * (game.rows - 1) * (game.cols - 1);
    this.sets = new Int32Array(at.PARTS * Math.ceil(moves / 32));
    this.effects = new Int32Array((at.EFFECT_BYTES / 4) * moves);
    this.record[at.PART_SETS / 4] = plan.add(this.sets);
    this.record[at.EFFECTS / 4] = plan.add(this.effects);
    for (const [part, table] of strips.entries()) if (table) this.addStrip(part, byColumns, table);
    const gaps = (byColumns ? game.cols : game.rows) - 1;
    this.addGaps(byColumns, strips[0]?.strip.lines ?? 0, gaps - (strips[1]?.strip.lines ?? 0));
  }

  /** Gives a move to a part, and returns the index of its effect. */
  private addEffect(part: number, corner: number, isClockwise: boolean): number {
    const move = 2 * (corner - Math.floor(corner / this.game.cols)) + (isClockwise ? 1 : 0);
    this.sets[at.PARTS * (move >> 5) + part] |= 1 << move;
    this.effects[(at.EFFECT_BYTES * move + at.PART) / 4] = part;
    return (at.EFFECT_BYTES * move) / 4;
  }

  /** The gaps from `first` to before `end`. Gap 0 lies after line 0. */
  private addGaps(byColumns: boolean, first: number, end: number): void {
    const { effects, tiles } = this;
    const { cols, homes } = this.game;
    const lineOf = (cell: number): number => (byColumns ? cell % cols : Math.floor(cell / cols));
    const homeLines = new Int32Array(4 * homes.length).map((_, tile) => lineOf(tile >> 2));
    this.record[at.HOME_LINES / 4] = this.plan.add(homeLines);
    for (const [cell, home] of homes.entries())
      this.bound += Math.max(0, Math.min(lineOf(home), end) - Math.max(lineOf(cell), first));

    // From a block's corner to the next line, and to the next cell in its own.
    const across = byColumns ? 1 : cols;
    const along = byColumns ? cols : 1;
    for (let corner = 0; corner < homes.length - cols; corner++) {
      if (corner % cols === cols - 1 || lineOf(corner) < first || lineOf(corner) >= end) continue;
      for (const isClockwise of [false, true]) {
        const effect = this.addEffect(at.BETWEEN, corner, isClockwise);
        const takesCornerForwards = isClockwise === byColumns;
        effects[effect + at.GAP / 4] = lineOf(corner);
        effects[effect + at.FORWARDS / 4] = tiles + 4 * (corner + (takesCornerForwards ? 0 : along));
        effects[effect + at.BACK / 4] = tiles + 4 * (corner + across + (takesCornerForwards ? along : 0));
      }
    }
  }

  private addStrip(part: number, byColumns: boolean, table: PatternDatabase): void {
    const { plan, effects, tiles } = this;
    const { rows, cols, homes, facings } = this.game;
    const { strip, outer, inner } = table;
    const isLast = part === 1;
    const boardCellOf = (cell: number): number => {
      const line = Math.floor(cell / strip.length);
      const place = cell % strip.length;
      if (byColumns) return place * cols + (isLast ? cols - 1 - line : line);
      return (isLast ? rows - 1 - line : line) * cols + place;
    };
    // Transposing and mirroring each reverse the way that things turn.
    const isReversed = byColumns !== isLast;
    const asSeen = (facing: number): number => (isReversed ? -facing & 3 : facing);
    const cells = Array.from({ length: cellsOf(strip) }, (_, cell) => boardCellOf(cell));

    const arrivals = plan.add(
      new Int32Array(4 * homes.length).map((_, tile) => {
        const own = cells.indexOf(tile >> 2);
        return asOffsets(
          outer.arrivalOf(own, asSeen(tile & 3)),
          inner.arrivalOf(own - outerTilesOf(strip), 0),
        );
      }),
    );
    const noArrivals = plan.reserve(16 * homes.length);
    for (const [index, { move, images, intake }] of movesOf(strip).entries()) {
      const corner = Math.min(...Array.from(images.keys(), boardCellOf));
      const effect = this.addEffect(part, corner, ((move & 1) === 1) !== isReversed);
      effects[effect + at.SLOTS / 4] = asOffsets(outer.slots[index], inner.slots[index]);
      effects[effect + at.SOURCE / 4] = tiles + 4 * (intake ? boardCellOf(intake.from) : 0);
      effects[effect + at.ARRIVALS / 4] = intake ? arrivals : noArrivals;
    }
    this.addTable(part, table);

    const start = table.coordinatesOf(
      cells.map((home) => {
        const cell = homes.indexOf(home);
        return 4 * (cells.includes(cell) ? cells.indexOf(cell) : cells.length) + asSeen(facings?.[cell] ?? 0);
      }),
    );
    const place = at.PLACES + at.PLACE_BYTES * part;
    const distance = table.distance(start.outer, start.inner);
    this.state[(place + at.COORDINATES) / 4] = start.outer | (start.inner << 16);
    this.state[(place + at.DISTANCE) / 4] = distance;
    this.bound += distance;
  }

  private addTable(part: number, { outer, inner, rowOffsets, distances }: PatternDatabase): void {
    const { plan } = this;
    const record = this.record.subarray((at.STRIPS + at.STRIP_BYTES * part) / 4);
    record[at.OUTER_AFTER / 4] = plan.add(outer.after);
    record[at.OUTER_WIDTH / 4] = 2 * outer.width;
    record[at.OUTER_CELLS / 4] = plan.add(outer.cells);
    record[at.INNER_AFTER / 4] = plan.add(inner.after);
    record[at.INNER_WIDTH / 4] = 2 * inner.width;
    record[at.INNER_CELLS / 4] = plan.add(inner.cells);
    record[at.INNER_RANKS / 4] = plan.add(inner.ranks);
    record[at.ROW_OFFSETS / 4] = plan.add(rowOffsets);
    record[at.DISTANCES / 4] = plan.add(distances);
  }
}

/** Two indexes in rows of `after`, as byte offsets in the halves of one number. */
const asOffsets = (outer: number, inner: number): number => (2 * outer) | ((2 * inner) << 16);
