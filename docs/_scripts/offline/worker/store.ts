// What the service worker keeps. A file lies under its address and its hash, so editions share
// the files that did not change, and storing one edition never harms another.
import { PYTHON_CACHE } from "../../python/cache.ts";
import type { Part } from "../messages.ts";

export const ROOT = new URL(".", location.href);

// A new shape of any entry needs a new version. The path keeps two copies of the book apart.
const FILES = `prmlbook.v1.offline-files:${ROOT.pathname}`;
const RECORDS = `prmlbook.v1.offline-records:${ROOT.pathname}`;

export interface State {
  /** The edition that the server last named, and when it first did. */
  latest?: string;
  since: number;
  /** The edition that opens without a network. It changes only when its successor is whole. */
  kept?: string;
  saved: Part[];
  wanted: Part[];
  begun: Part[];
}

/** Pages keep Python's files themselves, under addresses that change with the content. */
export const isPython = (url: string): boolean => url.startsWith(`${ROOT}python/`);

export const cacheOf = (key: string): Promise<Cache> =>
  caches.open(isPython(key) ? PYTHON_CACHE : FILES);

export function fileKey(address: string, hash: string): string {
  const { href } = new URL(encodeURI(address), ROOT);
  return isPython(href) ? href : `${href}?revision=${hash}`;
}

export async function fileKeys(): Promise<string[]> {
  const keys = async (name: string) => (await (await caches.open(name)).keys()).map((k) => k.url);
  return [...await keys(FILES), ...(await keys(PYTHON_CACHE)).filter(isPython)];
}

export async function deleteFiles(keys: string[]): Promise<void> {
  await Promise.all(keys.map(async (key) => (await cacheOf(key)).delete(key)));
}

/** The browser stops an idle worker, so its memory is only a copy of the records. */
const memory = new Map<string, Promise<unknown>>();

export function read<Value>(name: string): Promise<Value | undefined> {
  if (!memory.has(name)) {
    memory.set(name, caches.match(name, { cacheName: RECORDS }).then((found) => found?.json()));
  }
  return memory.get(name) as Promise<Value | undefined>;
}

export async function write(name: string, value: unknown): Promise<void> {
  memory.set(name, Promise.resolve(value));
  await (await caches.open(RECORDS)).put(name, new Response(JSON.stringify(value)));
}

export async function erase(name: string): Promise<void> {
  memory.delete(name);
  await (await caches.open(RECORDS)).delete(name);
}

/** The ids of the records that are named `kind/id`, oldest first. */
export async function ids(kind: string): Promise<string[]> {
  const prefix = `${ROOT}${kind}/`, keys = await (await caches.open(RECORDS)).keys();
  return keys.filter(({ url }) => url.startsWith(prefix)).map(({ url }) =>
    url.slice(prefix.length)
  );
}

let loading: Promise<State> | undefined;

export function state(): Promise<State> {
  return loading ??= read<State>("state").then((found) =>
    found ?? { since: 0, saved: [], wanted: [], begun: [] }
  );
}

export async function change(changes: Partial<State>): Promise<void> {
  await write("state", Object.assign(await state(), changes));
}

/** For a write that reading online can do without, as it must when the quota is full. */
export function ignore(): undefined {}

export async function eraseEverything(): Promise<void> {
  memory.clear();
  loading = undefined;
  await Promise.all([caches.delete(FILES), caches.delete(RECORDS)]);
}
