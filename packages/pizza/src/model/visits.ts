// The positions that one pattern has visited. A `Set` would be most of the time that a long pattern takes to read.

/** Over three times the cells of the longest pattern, so that probes are short. */
const SLOT_BITS = 14;
const positions = new Int32Array(1 << SLOT_BITS);
/** A slot is in use if its stamp is the current one, so nothing has to be cleared between patterns. */
const stamps = new Float64Array(1 << SLOT_BITS);
let stamp = 1;

export function forgetVisits(): void {
  stamp++;
}

/** Records a position, and tells whether it is new. */
export function visit(row: number, col: number): boolean {
  const position = (row << 16) + col;
  let slot = Math.imul(position, 0x9e3779b1) >>> (32 - SLOT_BITS);
  for (; stamps[slot] === stamp; slot = (slot + 1) & (positions.length - 1))
    if (positions[slot] === position) return false;
  stamps[slot] = stamp;
  positions[slot] = position;
  return true;
}
