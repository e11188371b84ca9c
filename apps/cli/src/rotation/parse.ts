import * as rotation from "@gridwright/rotation";
import { note } from "../io/messages.js";

const noted = new Set<string>();

/** Some verbs read their input twice. */
export function noteOnce(message: string): void {
  if (!noted.has(message)) note(`note: ${message}`);
  noted.add(message);
}

export const parse = (text: string): rotation.Puzzle[] => rotation.parse(text, { onNote: noteOnce });
