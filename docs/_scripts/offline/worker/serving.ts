// Answer requests. A page comes from the server's edition if that arrives soon, and otherwise
// from the saved one. All that the page then asks for comes from the same edition.
import {
  addressOf,
  type Edition,
  has,
  latestEdition,
  Mismatch,
  obtain,
  PREVIEW,
  reach,
  storedEdition,
  storedFile,
} from "./edition.ts";
import { OUTDATED } from "../messages.ts";
import { update } from "./saving.ts";
import { eraseEverything, ignore, state } from "./store.ts";
import { pin, pinOf } from "./tabs.ts";
import { unsavedPage } from "./unsaved.ts";

declare const self: ServiceWorkerGlobalScope;

interface Opened {
  response: Response;
  edition?: Edition;
}

/** How long the reader waits for the server when there is a saved page. */
const PATIENCE = 2000;
/** How long a host may take to serve all of a new edition. */
const DEPLOYMENT = 15 * 60_000;

/** A page's links are relative, so it cannot be shown without its final slash. */
function withSlash(request: Request): Opened {
  const url = new URL(request.url);
  url.pathname += "/";
  return { response: Response.redirect(url) };
}

async function fromStore(request: Request): Promise<Opened | undefined> {
  const address = addressOf(request.url), { kept, latest } = await state();
  for (const edition of [await storedEdition(kept), await storedEdition(latest)]) {
    if (has(edition, `${address}/`)) return withSlash(request);
    if (!edition || !has(edition, address)) continue;
    const needed = [address, ...edition.frame].map((file) => storedFile(edition, file));
    const found = await Promise.all(needed);
    if (found.every(Boolean)) return { response: found[0]!, edition };
  }
}

/** `mkdocs serve` has taken over this address. Reload any page that we gave while it was busy. */
async function retire(): Promise<void> {
  await self.registration.unregister();
  for (const tab of await self.clients.matchAll({ type: "window" })) {
    if (await pinOf(tab.id)) tab.navigate(tab.url).catch(ignore);
  }
  await eraseEverything();
}

async function fromEdition(request: Request): Promise<Opened | undefined> {
  const address = addressOf(request.url), edition = await latestEdition();
  if (edition === PREVIEW) return void await retire();
  if (has(edition, `${address}/`)) return withSlash(request);
  if (!edition || !has(edition, address)) return;
  const needed = [address, ...edition.frame].map((file) => obtain(edition, file));
  return { response: (await Promise.all(needed))[0], edition };
}

async function fromServer(request: Request, saved?: Opened): Promise<Opened> {
  try {
    const opened = await fromEdition(request);
    if (opened) return opened;
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    // A mismatch that outlasts a deployment comes from a host that rewrites files.
    if (saved && Date.now() - (await state()).since < DEPLOYMENT) return saved;
  }
  return { response: await reach(request, { cache: "no-cache" }) };
}

export async function servePage(event: FetchEvent): Promise<Response> {
  const { request, resultingClientId: tab } = event;
  const saved = await fromStore(request), online = fromServer(request, saved);
  const late = new Promise<Opened>((resolve) => saved && setTimeout(resolve, PATIENCE, saved));
  const opened = await Promise.race([online, late]).catch(() => saved);
  if (opened?.edition) await pin(tab, { edition: opened.edition.id, tab });
  event.waitUntil(online.then(({ edition }) => edition && update(), ignore));
  return opened?.response ?? unsavedPage(addressOf(request.url));
}

/** For a client whose edition we do not know. */
async function serveUnpinned(request: Request): Promise<Response> {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    const address = addressOf(request.url), kept = await storedEdition((await state()).kept);
    return has(kept, address) && await storedFile(kept!, address) || Response.error();
  }
}

export async function serveFile(event: FetchEvent): Promise<Response> {
  const { request } = event, address = addressOf(request.url);
  const pinned = await pinOf(event.clientId);
  if (!pinned) return serveUnpinned(request);
  await pin(event.resultingClientId, pinned);
  const edition = await storedEdition(pinned.edition);
  if (!has(edition ?? await storedEdition((await state()).latest), address)) return fetch(request);
  try {
    if (edition) return await obtain(edition, address);
  } catch (error) {
    if (!(error instanceof Mismatch)) return Response.error();
  }
  (await self.clients.get(pinned.tab))?.postMessage(OUTDATED);
  return Response.error();
}
