// A tab, with its workers, stays on the edition that it opened with, so that editions never mix.
import { addressOf, type Edition, fetchVerified, has, obtain, store } from "./edition.ts";
import { erase, ids, ignore, read, write } from "./store.ts";

declare const self: ServiceWorkerGlobalScope;

export interface Pin {
  /** Undefined, or no longer stored, if the tab's edition is lost. */
  edition?: string;
  tab: string;
}

/** Back can revive a page that seemed closed, so pins outlast their tabs. */
const MOST_CLOSED = 50;

export const pinOf = (client: string): Promise<Pin | undefined> => read(`client/${client}`);

export async function pin(client: string, to: Pin): Promise<void> {
  if (client) await write(`client/${client}`, to).catch(ignore);
}

/** The editions that open tabs are on. */
export async function editionsInUse(): Promise<(string | undefined)[]> {
  const clients = await ids("client");
  const open = await Promise.all(clients.map((client) => self.clients.get(client)));
  const closed = clients.filter((_, index) => !open[index]);
  await Promise.all(closed.slice(0, -MOST_CLOSED).map((client) => erase(`client/${client}`)));
  const pins = await Promise.all(clients.filter((_, index) => open[index]).map(pinOf));
  return pins.map((found) => found?.edition);
}

/** Store what a page has loaded without us, as the very first does, and find its edition. */
export async function adopt(tab: string, urls: string[], latest: Edition): Promise<void> {
  const addresses = urls.map(addressOf).filter((address) => has(latest, address));
  const isPinned = await pinOf(tab);
  const asLoaded = isPinned ? [] : await Promise.all(addresses.map(async (address) => {
    const file = await fetchVerified(latest, address, { cache: "force-cache" });
    if (file) await store(latest, address, file.clone()).catch(ignore);
    return file;
  }));
  await Promise.all([...latest.frame, ...addresses].map((address) => obtain(latest, address)));
  if (!isPinned) await pin(tab, { edition: asLoaded.every(Boolean) ? latest.id : undefined, tab });
}
