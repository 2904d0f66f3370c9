// A reader's version of one example. Both languages and all tabs share it.
import { keep, recall } from "../reading/stored.ts";

interface Stored {
  code: string;
  /** The book's code when the reader began. */
  original: string;
  /** Reset was pressed, and can still be undone. */
  discarded: boolean;
}

export class Draft {
  /** False if the browser refused to keep the last change. */
  saved = true;
  #stored?: Stored;
  #key: string;

  constructor(name: string, readonly original: string) {
    this.#key = `edit.${name}`;
    this.reload();
  }

  get code(): string {
    return this.#stored && !this.#stored.discarded ? this.#stored.code : this.original;
  }

  get edited(): boolean {
    return this.code !== this.original;
  }

  /** Whether the book's example has changed since the reader began. */
  get outdated(): boolean {
    return this.edited && this.#stored!.original !== this.original;
  }

  get canUndoReset(): boolean {
    return Boolean(this.#stored?.discarded);
  }

  reload(): void {
    if (!this.saved) return;
    const stored = recall<Stored>(this.#key, "lasting");
    this.#stored = typeof stored?.code === "string" ? stored : undefined;
  }

  edit(code: string): void {
    const original = this.edited ? this.#stored!.original : this.original;
    this.#save(code === this.original ? undefined : { code, original, discarded: false });
  }

  reset(): void {
    if (this.edited) this.#save({ ...this.#stored!, discarded: true });
  }

  undoReset(): void {
    if (this.canUndoReset) this.#save({ ...this.#stored!, discarded: false });
  }

  #save(stored: Stored | undefined): void {
    this.#stored = stored;
    this.saved = keep(this.#key, stored, "lasting");
  }
}
