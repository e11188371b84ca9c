// Stands in for `import.meta.url` in the CommonJS bundle.
import { pathToFileURL } from "node:url";

export const ownUrl = pathToFileURL(__filename).href;
