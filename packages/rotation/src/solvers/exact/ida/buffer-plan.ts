import { HEADER_END } from "./layout.js";

type Contents = Int32Array | Uint16Array | Uint8Array;

/** What a search's buffer is to hold. Each array gets its address at once, and is copied in when the size is known. */
export class BufferPlan {
  /** By a field's address divided by 4. */
  private readonly header = new Int32Array(HEADER_END / 4);
  private readonly addresses = new Map<Contents, number>([[this.header, 0]]);
  byteLength: number = HEADER_END;

  set(field: number, value: number): void {
    this.header[field / 4] = value;
  }

  /** Room for so many zeros. */
  reserve(byteLength: number): number {
    const address = this.byteLength;
    this.byteLength += 4 * Math.ceil(byteLength / 4);
    return address;
  }

  /** An array that is added twice is there once. */
  add(contents: Contents): number {
    const address = this.addresses.get(contents) ?? this.reserve(contents.byteLength);
    this.addresses.set(contents, address);
    return address;
  }

  copyTo(buffer: ArrayBuffer): void {
    const bytes = new Uint8Array(buffer);
    for (const [contents, address] of this.addresses) bytes.set(new Uint8Array(contents.buffer), address);
  }
}
