/** The most characters that are kept of a name. Each can take four bytes, and a file's name has 255. */
const MAX_LENGTH = 56;

/** Makes names that are safe for a file on any system, and that differ even where case is ignored. */
export class FileNames {
  private readonly taken = new Set<string>();

  /** With no dots, a name cannot be that of a source file, or lead out of its folder. */
  take(wanted: string): string {
    const flat = wanted.replace(/[\p{Cc}./\\:*?"<>|]/gu, "-").replace(/^-+/, "");
    const stem = [...flat].slice(0, MAX_LENGTH).join("");
    let name = stem;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}
