// What the book keeps in the browser. A new shape of any value needs a new version.

const PREFIX = "prmlbook.v1.";

/** For as long as the tab is open, or for later visits too. */
type Span = "tab" | "lasting";

const storage = (span: Span) => span === "tab" ? sessionStorage : localStorage;

/** Undefined if there is none, or if the reader has turned storage off. */
export function recall<Value>(name: string, span: Span = "tab"): Value | undefined {
  try {
    return JSON.parse(storage(span).getItem(PREFIX + name)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the value. False if storage is off or full. */
export function keep(name: string, value: unknown, span: Span = "tab"): boolean {
  try {
    if (value === undefined) storage(span).removeItem(PREFIX + name);
    else storage(span).setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
