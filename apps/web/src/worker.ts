import { JOBS, type JobName, type Reply } from "./shared/jobs.js";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    reply({
      type: "result",
      value: JOBS[data.name](data.input, (value) => reply({ type: "report", value })),
    });
  } catch (error) {
    reply({ type: "error", message: (error as Error).message });
  }
});
