/** The tables keep the orders of four tiles side by side, so that their searches can move them all at once as bits. */
export const ROW_BITS = 24;
