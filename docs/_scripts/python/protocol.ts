// What the page and the worker say to each other. Values travel as JSON text.
import type { Part } from "./files.ts";

export type Request =
  | { kind: "start"; files: Map<Part, Blob>; preload: string[]; isolated: boolean }
  | { kind: "call"; name: string; json: string };

export type Reply =
  | { kind: "message"; json: string }
  /** `worn` asks for a new worker before the next call. */
  | { kind: "result"; json: string; worn?: boolean }
  | { kind: "exception" | "crash"; text: string }
  | { kind: "damaged"; part: Part };
