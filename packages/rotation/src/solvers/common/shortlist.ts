/** Keeps the cheapest of the items that it is offered. Of equals, the earlier wins. */
export class Shortlist<Item> {
  /** Only an item that costs less than this can still get in. */
  bar: number = Number.POSITIVE_INFINITY;
  private readonly entries: { readonly cost: number; readonly item: Item }[] = [];

  constructor(private readonly size: number) {}

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  add(cost: number, item: Item): void {
    if (this.entries.push({ cost, item }) >= 2 * this.size) this.trim();
  }

  private trim(): void {
    this.entries.sort((a, b) => a.cost - b.cost).splice(this.size);
    if (this.entries.length === this.size) this.bar = this.entries[this.size - 1].cost;
  }

  sorted(): Item[] {
    this.trim();
    return this.entries.map(({ item }) => item);
  }
}
