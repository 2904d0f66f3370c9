// What pages and the service worker say to each other.

/** A language, or "python". */
export type Part = string;

export type Command =
  | { kind: "adopt"; urls: string[] }
  | { kind: "status" | "update" | "cancel" }
  | { kind: "remove"; language: string }
  | { kind: "save"; language: string; python: boolean };

export type Failure = "network" | "quota" | "mismatch";

/** The answer to every command. */
export interface Status {
  saved: Part[];
  /** Asked for, whether saved yet or not. */
  wanted: Part[];
  /** Asked for and not removed, even if the save was then cancelled. */
  begun: Part[];
  /** Whether the saved edition is the latest that is known. */
  current: boolean;
  /** From 0 to 1, while files are being fetched. */
  progress?: number;
  failure?: Failure;
}

/** Sent to a tab that asked for a file of an edition that the server no longer has. */
export const OUTDATED = "outdated";
