import { PROBLEMS } from "../problems.js";

export async function output({ name, text }: { name: string; text: string }): Promise<string> {
  return (await PROBLEMS[name]()).problem.solveText(text);
}
