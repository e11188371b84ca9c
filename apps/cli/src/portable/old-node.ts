// What Node 15, the oldest that a judge lists, lacks. The build puts this before each program that goes to a judge.
const globals: { performance?: object; atob?: unknown } = globalThis;
globals.performance ??= { timeOrigin: 0, now: (): number => 1000 * process.uptime() };
globals.atob ??= (text: string): string => Buffer.from(text, "base64").toString("latin1");

function at<T>(this: ArrayLike<T>, index: number): T {
  return this[index < 0 ? this.length + index : index];
}
if (!Array.prototype.at) Object.defineProperty(Array.prototype, "at", { value: at });
