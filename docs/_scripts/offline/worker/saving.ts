// Bring the saved copy up to the latest edition, and to the parts that the reader wants.
// One write, at the very end, makes it the copy that opens without a network.
import {
  addressOf,
  download,
  type Edition,
  keyOf,
  latestEdition,
  Mismatch,
  store,
  storedEdition,
} from "./edition.ts";
import type { Failure, Part, Status } from "../messages.ts";
import { change, deleteFiles, erase, fileKeys, ids, ignore, isPython, state } from "./store.ts";
import { editionsInUse } from "./tabs.ts";

const AT_ONCE = 6;
/** A download that makes no progress for so long is given up, and resumed later. */
const STALLED = 60_000;

let job: { finished: Promise<void>; stop: AbortController } | undefined;
let progress: number | undefined;
let failure: Failure | undefined;

/** The wanted parts whole, and whatever else was visited in any edition. */
function needed(edition: Edition, wanted: Part[], keys: string[]): string[] {
  const visited = new Set([...edition.frame, ...keys.map(addressOf)]);
  return Object.keys(edition.files).filter((address) => {
    const [, part] = edition.files[address];
    return visited.has(address) || (part ? wanted.includes(part) : wanted.length > 0);
  });
}

async function fetchMissing(edition: Edition, wanted: Part[], stop: AbortController) {
  const keys = await fileKeys(), held = new Set(keys), all = needed(edition, wanted, keys);
  const missing = all.filter((address) => !held.has(keyOf(edition, address)));
  if (!missing.length) return;
  const size = (addresses: string[]) => addresses.reduce((n, a) => n + edition.files[a][2], 0);
  const total = size(all);
  let done = total - size(missing), watchdog: ReturnType<typeof setTimeout> | undefined;
  const advance = (bytes: number) => {
    progress = (done += bytes) / total;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(), STALLED);
  };
  const fetchFile = async (address: string) => {
    let counted = 0;
    const count = (bytes: number) => {
      advance(bytes - counted);
      counted = bytes;
    };
    const file = await download(edition, address, { signal: stop.signal, progress: count });
    await store(edition, address, file);
  };
  const work = async () => {
    while (missing.length) await fetchFile(missing.pop()!);
  };
  advance(0);
  const workers = Array.from({ length: AT_ONCE }, work);
  try {
    await Promise.all(workers);
  } finally {
    missing.length = 0;
    await Promise.allSettled(workers);
    clearTimeout(watchdog);
  }
}

async function catchUp(stop: AbortController): Promise<void> {
  const now = await state();
  do {
    const { latest, wanted } = now;
    try {
      await fetchMissing((await storedEdition(latest))!, wanted, stop);
      await change({ kept: latest, saved: wanted });
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      // After a deployment in the middle of a save, go on with the new edition.
      await latestEdition();
      if (now.latest === latest) throw error;
    }
  } while (now.kept !== now.latest);
}

async function dropOldEditions(): Promise<void> {
  const stored = await ids("edition"), keys = await fileKeys(), open = await editionsInUse();
  const { kept, latest } = await state(), inUse = new Set([kept, latest, ...open]);
  const old = stored.filter((id) => !inUse.has(id));
  if (!old.length) return;
  const editions = await Promise.all([...inUse].map(storedEdition));
  const used = new Set(
    editions.flatMap((edition) =>
      edition ? Object.keys(edition.files).map((address) => keyOf(edition, address)) : []
    ),
  );
  await deleteFiles(keys.filter((key) => !used.has(key)));
  await Promise.all(old.map((id) => erase(`edition/${id}`)));
}

function classify(error: Error): Failure {
  if (error.name === "QuotaExceededError") return "quota";
  return error instanceof Mismatch ? "mismatch" : "network";
}

/** Joins the job under way, if there is one. With `ask`, it first asks the server what is new. */
export function update(ask = false): Promise<void> {
  const stop = new AbortController();
  const run = async () => {
    try {
      failure = undefined;
      // The check is shared with pages and takes no signal, so a stop only ends the wait for it.
      const stopped = new Promise((_, reject) => (stop.signal.onabort = reject));
      stopped.catch(ignore);
      if (ask) await Promise.race([latestEdition(), stopped]);
      await catchUp(stop);
    } catch (error) {
      failure = classify(error as Error);
    }
    job = progress = undefined;
    await dropOldEditions().catch(ignore);
  };
  return (job ??= { finished: Promise.resolve().then(run), stop }).finished;
}

async function halt(): Promise<void> {
  job?.stop.abort();
  await job?.finished;
  failure = undefined;
}

export async function want(parts: Part[]): Promise<void> {
  await halt();
  // With no room even for this, the first file fails too, and reports it.
  const { wanted, begun } = await state(), plus = (old: Part[]) => [...new Set([...old, ...parts])];
  await change({ wanted: plus(wanted), begun: plus(begun) }).catch(ignore);
}

/** What has arrived stays, so that saving again goes on from there. */
export async function cancel(): Promise<void> {
  await halt();
  await change({ wanted: (await state()).saved }).catch(ignore);
}

/** Remove a language, and with the last one all that the languages share. */
export async function remove(language: string): Promise<void> {
  await halt();
  const { saved, begun, kept, latest } = await state();
  const others = saved.filter((part) => part !== language);
  const remaining = others.some((part) => part !== "python") ? others : [];
  // The record goes first, so that it never claims files that are gone.
  await change({
    saved: remaining,
    wanted: remaining,
    begun: remaining.length ? begun.filter((part) => part !== language) : [],
  }).catch(ignore);
  const editions = await Promise.all([kept, latest].map(storedEdition));
  const isOwn = (key: string) => editions.some((e) => e?.files[addressOf(key)]?.[1] === language);
  const keys = (await fileKeys()).filter((key) => !isPython(key) || begun.includes("python"));
  await deleteFiles(remaining.length ? keys.filter(isOwn) : keys);
}

export async function status(): Promise<Status> {
  const { saved, wanted, begun, kept, latest } = await state();
  const starting = job && wanted.length > saved.length ? 0 : undefined;
  return {
    saved,
    wanted,
    begun,
    current: kept === latest,
    progress: progress ?? starting,
    failure,
  };
}
