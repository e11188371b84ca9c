const RUNS_PER_BAND = 4096;

/**
 * Joins rows of a text with line feeds. A string for each row would take fifty times the memory of a narrow floor. So rows
 * that already stand one line feed apart are cut out as one run, and runs are joined into bands as they come.
 */
export class RowJoiner {
  private readonly bands: string[] = [];
  private runs: string[] = [];
  private start = -1;
  private end = -1;

  constructor(private readonly text: string) {}

  add(start: number, end: number): void {
    if (this.start < 0) this.start = start;
    else if (start !== this.end + 1 || this.text[this.end] !== "\n") {
      this.runs.push(this.text.slice(this.start, this.end));
      this.start = start;
    }
    this.end = end;
    if (this.runs.length < RUNS_PER_BAND) return;
    this.bands.push(this.runs.join("\n"));
    this.runs = [];
  }

  joined(): string {
    return [...this.bands, ...this.runs, this.text.slice(this.start, this.end)].join("\n");
  }
}
