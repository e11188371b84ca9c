/** A job is an export of some folder's `jobs.ts`. It may `report` results before its last. */
export type Job = (input: never, report: (value: unknown) => void) => unknown;

export type Reply =
  | { readonly type: "report" | "result"; readonly value: unknown }
  | { readonly type: "error"; readonly message: string };

const folders = import.meta.glob<Record<string, Job>>("./*/jobs.ts");
const reply = (message: Reply): void => postMessage(message);

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ folder: string; name: string; input: never }>) => {
    try {
      const jobs = await folders[`./${data.folder}/jobs.ts`]();
      reply({
        type: "result",
        value: await jobs[data.name](data.input, (value) => reply({ type: "report", value })),
      });
    } catch (error) {
      reply({ type: "error", message: (error as Error).message });
    }
  },
);
