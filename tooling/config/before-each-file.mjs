// Test files share a process. Each gets its helpers anew, since those hold a scratch folder.
import { vi } from "vitest";

vi.resetModules();
