import { MAX_SIDE } from "./moves.js";

const marks = new Uint8Array(MAX_SIDE * MAX_SIDE);

/** A zero for each cell, to use until the next call. A fresh array for each of thousands of boards takes longer than their work. */
export const clearMarks = (cells: number): Uint8Array => marks.fill(0, 0, cells);
