// The files that Python needs: download them once, and keep them for later visits.
import { PYTHON_CACHE } from "./cache.ts";

export type Bundle = "examples" | "checker";
export type Part = "worker" | "pyodide" | "numpy" | Bundle;
export type Progress = (bytes: number, total: number) => void;

/** The build writes this at the top of book.js. An address changes when the content does. */
declare const PYTHON_FILES: Record<Part, { address: string; bytes: number }>;

const BUNDLES: Bundle[] = ["examples", "checker"];

export class DownloadFailed extends Error {}

/** Whole files and downloads under way, which all the interpreters of a page share. */
const files = new Map<Part, Promise<Blob>>();
const received = new Map<Part, number>();
const watchers = new Set<() => void>();
let downloads = new AbortController();

function partsOf(bundles: Bundle[]): Part[] {
  return ["worker", "pyodide", "numpy", ...bundles];
}

function urlOf(part: Part): string {
  const script = document.querySelector<HTMLScriptElement>("script[src$='assets/book.js']")!;
  return new URL("../" + PYTHON_FILES[part].address, script.src).href;
}

/** Undefined on plain http, or if the storage is off or full. Python then runs without it. */
async function withCache<Value>(use: (cache: Cache) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await use(await caches.open(PYTHON_CACHE));
  } catch {
    return undefined;
  }
}

function note(part: Part, bytes: number): void {
  received.set(part, bytes);
  watchers.forEach((watcher) => watcher());
}

async function download(part: Part, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(urlOf(part), { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const reader = response.body!.getReader();
  const chunks = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    note(part, bytes += read.value.length);
  }
  if (bytes !== PYTHON_FILES[part].bytes) throw new Error("The file has the wrong size");
  return new Blob(chunks, { type: part === "worker" ? "text/javascript" : "application/zip" });
}

async function store(part: Part, file: Blob): Promise<void> {
  const current = partsOf(BUNDLES).map(urlOf);
  // Another copy of the book on this host has its own folder, and keeps its files.
  const folder = new URL(".", current[0]).href;
  await withCache(async (cache) => {
    // A saved book needs the old files until its new edition is whole. Its worker removes them.
    for (const { url } of navigator.serviceWorker?.controller ? [] : await cache.keys()) {
      if (url.startsWith(folder) && !current.includes(url)) await cache.delete(url);
    }
    await cache.put(urlOf(part), new Response(file));
  });
}

async function obtain(part: Part, signal: AbortSignal): Promise<Blob> {
  try {
    let file = await withCache(async (cache) => (await cache.match(urlOf(part)))?.blob());
    if (!file) await store(part, file = await download(part, signal));
    note(part, file.size);
    return file;
  } catch (cause) {
    files.delete(part);
    received.delete(part);
    throw new DownloadFailed(`${urlOf(part)}: ${cause}`);
  }
}

/** In bytes, for a reader who has none of the files yet. */
export function downloadSize(bundles: Bundle[] = BUNDLES): number {
  return partsOf(bundles).reduce((sum, part) => sum + PYTHON_FILES[part].bytes, 0);
}

async function isStored(part: Part): Promise<boolean> {
  // Opening the cache would create it, for a reader who has asked for nothing.
  try {
    return Boolean(await caches.match(urlOf(part), { cacheName: PYTHON_CACHE }));
  } catch {
    return false;
  }
}

/** In bytes, what this reader has still to download. */
export async function missingSize(bundles: Bundle[] = BUNDLES): Promise<number> {
  let sum = 0;
  for (const part of partsOf(bundles)) {
    const { bytes } = PYTHON_FILES[part];
    if (received.get(part) !== bytes && !await isStored(part)) sum += bytes;
  }
  return sum;
}

/**
 * Rejects with DownloadFailed. Calling again fetches only the files that failed. `unwanted` ends
 * the download, unless another caller is waiting too.
 */
export async function load(
  bundles: Bundle[],
  progress?: Progress,
  unwanted?: AbortSignal,
): Promise<Map<Part, Blob>> {
  const parts = partsOf(bundles);
  const sum = () => parts.reduce((bytes, part) => bytes + (received.get(part) ?? 0), 0);
  const watcher = () => progress?.(sum(), downloadSize(bundles));
  for (const part of parts) if (!files.has(part)) files.set(part, obtain(part, downloads.signal));
  watchers.add(watcher);
  unwanted?.addEventListener("abort", () => {
    if (!watchers.delete(watcher) || watchers.size) return;
    downloads.abort();
    downloads = new AbortController();
  });
  watcher();
  try {
    return new Map(await Promise.all(parts.map(async (p) => [p, await files.get(p)!] as const)));
  } finally {
    watchers.delete(watcher);
  }
}

/** Remove these files, or with no argument all of them, from the browser. */
export async function forget(parts: Part[] = partsOf(BUNDLES)): Promise<void> {
  for (const part of parts) {
    files.delete(part);
    received.delete(part);
    await withCache((cache) => cache.delete(urlOf(part)));
  }
}
