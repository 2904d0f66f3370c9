// What the book keeps for as long as a tab is open. A new shape of any value needs a new version.

const PREFIX = "prmlbook.v1.";

/** Undefined if there is none, or if the reader has turned storage off. */
export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name)!) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is off or full. Each page then opens as on a first visit.
  }
}
