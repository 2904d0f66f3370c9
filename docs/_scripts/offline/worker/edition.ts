// An edition is one build of the site. bookkit/render/offline.py writes its manifest.
import type { Part } from "../messages.ts";
import { cacheOf, change, fileKey, ignore, read, ROOT, state, write } from "./store.ts";

export interface Edition {
  id: string;
  /** What every page needs before it can be shown. */
  frame: string[];
  /** By address. A file that all languages use is in the part "". */
  files: Record<string, [hash: string, part: Part, bytes: number]>;
}

interface Transfer {
  signal?: AbortSignal;
  /** Told how many bytes of the file have arrived so far. */
  progress?: (bytes: number) => void;
}

/** The server does not have the content that the manifest names. */
export class Mismatch extends Error {}

/** What the server names in place of an edition under `mkdocs serve`. */
export const PREVIEW = "preview";

const HASH_BYTES = 6;
const LONGEST_WAIT = 20_000;

async function hash(content: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, HASH_BYTES);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As the manifest has it: with no query, hash or `index.html`. */
export function addressOf(url: string): string {
  const path = new URL(url).pathname.slice(ROOT.pathname.length);
  return decodeURI(path).replace(/(^|\/)index\.html$/, "$1");
}

export function has(edition: Edition | undefined, address: string): boolean {
  return Boolean(edition && Object.hasOwn(edition.files, address));
}

export function keyOf(edition: Edition, address: string): string {
  return fileKey(address, edition.files[address][0]);
}

/** A server that is in trouble counts as no server. */
export async function reach(request: RequestInfo | URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(request, options);
  if (response.status >= 500 || response.status === 429) throw new Error(`${response.status}`);
  return response;
}

export function storedEdition(id: string | undefined): Promise<Edition | undefined> {
  return read(`edition/${id}`);
}

/** The edition on the server, or undefined if it has none. Throws if it cannot be reached. */
export async function latestEdition(): Promise<Edition | typeof PREVIEW | undefined> {
  const options = { cache: "no-store", signal: AbortSignal.timeout(LONGEST_WAIT) } as const;
  // A host that redirects to a sign-in page names no edition, so the reader is sent there too.
  const id = await (await reach("offline/edition.txt", { ...options, redirect: "manual" })).text();
  if (id === PREVIEW) return PREVIEW;
  if (!/^[0-9a-f]+$/.test(id)) return;
  let edition = await storedEdition(id);
  if (!edition) {
    const manifest = await (await reach(fileKey("offline/manifest.json", id), options)).blob();
    if (await hash(await manifest.arrayBuffer()) !== id) throw new Mismatch("the manifest");
    edition = { id, ...JSON.parse(await manifest.text()) };
    await write(`edition/${id}`, edition).catch(ignore);
  }
  if ((await state()).latest !== id) await change({ latest: id, since: Date.now() }).catch(ignore);
  return edition;
}

export async function storedFile(edition: Edition, address: string): Promise<Response | undefined> {
  const key = keyOf(edition, address);
  return (await cacheOf(key)).match(key);
}

async function contentOf(response: Response, { progress }: Transfer): Promise<ArrayBuffer> {
  const reader = response.body!.getReader(), chunks = [];
  for (let bytes = 0, read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    progress?.(bytes += read.value.length);
  }
  return new Blob(chunks).arrayBuffer();
}

/** The edition's own content, or undefined if anything else arrives. */
export async function fetchVerified(
  edition: Edition,
  address: string,
  options: Transfer & { cache: RequestCache },
): Promise<Response | undefined> {
  // The hash in the query gets past the caches between us and the server.
  const url = options.cache === "no-store" ? keyOf(edition, address) : new URL(address, ROOT);
  const response = await reach(url, options), content = await contentOf(response, options);
  if (await hash(content) !== edition.files[address][0]) return;
  // A new response has no address of its own, so a worker still sees the query that it was given.
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(content, { headers: { "Content-Type": type, "Cache-Control": "no-cache" } });
}

/** From the browser's own cache if that is right, so that nothing is downloaded twice. */
export async function download(
  edition: Edition,
  address: string,
  transfer: Transfer = {},
): Promise<Response> {
  for (const cache of ["force-cache", "no-store"] as const) {
    const response = await fetchVerified(edition, address, { cache, ...transfer });
    if (response) return response;
  }
  throw new Mismatch(address);
}

export async function store(edition: Edition, address: string, file: Response): Promise<void> {
  const key = keyOf(edition, address);
  await (await cacheOf(key)).put(key, file);
}

/** The stored file, or else the server's, which is then stored if there is room. */
export async function obtain(edition: Edition, address: string): Promise<Response> {
  const stored = await storedFile(edition, address);
  if (stored) return stored;
  const response = await download(edition, address);
  await store(edition, address, response.clone()).catch(ignore);
  return response;
}
