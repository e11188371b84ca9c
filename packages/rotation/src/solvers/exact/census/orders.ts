// The *order* of a group of up to four tiles lists them as their cells come in reading order. Each tile counts from 0 here.

/** What a move and then a symmetry do to a group's order. */
export interface Reordering {
  /** For each place in the order, where its tile goes. */
  readonly places: readonly number[];
  /** For each tile, the tile that the symmetry makes of it. */
  readonly tiles: readonly number[];
}

function permutationsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutationsOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** By the size of a group, all its orders. An order's *rank* is its index here, and the sorted one comes first. */
export const ordersOf = (size: number): number[][] => permutationsOf([...new Array(size).keys()]);

/** For each rank, the rank of the order that it becomes. */
export function ranksAfter({ places, tiles }: Reordering): Uint8Array {
  const orders = ordersOf(places.length);
  const names = orders.map(String);
  return Uint8Array.from(orders, (order) => {
    const after: number[] = [];
    for (const [place, tile] of order.entries()) after[places[place]] = tiles[tile];
    return names.indexOf(String(after));
  });
}
