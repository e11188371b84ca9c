/** The pixels between the board and the tray. */
const GAP = 12;
/** The side of the largest cell, in pixels. */
const MAX_CELL = 130;
/** A cell of the tray is this share of one of the board, where there is room. */
const TRAY_SHARE = 0.7;
/** A finger needs a piece of this many pixels. */
const MIN_PIECE = 28;
/** The side of the largest cell of a short tray. */
const MAX_SHORT_TRAY = 44;

/** The sides of the cells, in pixels. */
export interface TableLayout {
  readonly cell: number;
  readonly trayCell: number;
  /** Whether the tray is below the board, and not beside it. */
  readonly isUpright: boolean;
  /** Whether the tray has only two lines: the sauces, and the pizzas of one sauce. */
  readonly isShort: boolean;
}

/** The whole tray, if its pieces can be large enough for a finger and no larger than the board's. Otherwise a short one. */
export function layOutTable(size: number, width: number, height: number): TableLayout {
  const forBoth = (Math.max(width, height) - GAP) / size;
  const largest = Math.min(MAX_CELL, Math.min(width, height) / size);
  const cell = Math.floor(Math.min(largest, forBoth / (1 + TRAY_SHARE), forBoth - MIN_PIECE));
  if (cell >= MIN_PIECE) {
    const trayCell = Math.max(MIN_PIECE, Math.floor(TRAY_SHARE * cell));
    return { cell, trayCell, isUpright: width < height, isShort: false };
  }
  const shortTray = (isUpright: boolean): TableLayout => {
    const [along, across] = isUpright ? [width, height] : [height, width];
    // The tray is two lines more, each at most a fifth larger than one of the board.
    const fitting = Math.min(MAX_SHORT_TRAY, along / size, (1.2 * (across - GAP)) / (size + 2.4));
    const trayCell = Math.max(8, Math.floor(fitting));
    const room = Math.min(along, across - GAP - 2 * trayCell);
    return { cell: Math.max(8, Math.floor(room / size)), trayCell, isUpright, isShort: true };
  };
  const [below, beside] = [shortTray(true), shortTray(false)];
  return below.trayCell >= beside.trayCell ? below : beside;
}
