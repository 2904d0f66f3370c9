// The service worker. It holds no edition of its own, so a new one can take over at once.
import { registerRoute } from "workbox-routing";
import { latestEdition, PREVIEW } from "./edition.ts";
import type { Command } from "../messages.ts";
import { cancel, remove, status, update, want } from "./saving.ts";
import { serveFile, servePage } from "./serving.ts";
import { isPython, ROOT } from "./store.ts";
import { adopt } from "./tabs.ts";

declare const self: ServiceWorkerGlobalScope;

const isOurs = (url: string) => url.startsWith(ROOT.href) && !isPython(url);

registerRoute(({ request }) => request.mode === "navigate", ({ event }) => {
  return servePage(event as FetchEvent);
});
registerRoute(({ url }) => isOurs(url.href), ({ event }) => serveFile(event as FetchEvent));

async function obey(command: Command, event: ExtendableMessageEvent): Promise<void> {
  if (command.kind === "adopt") {
    const latest = await latestEdition();
    if (!latest || latest === PREVIEW) return;
    await adopt((event.source as Client).id, command.urls.filter(isOurs), latest);
    await self.clients.claim();
    event.waitUntil(update());
  } else if (command.kind === "save") {
    await want(command.python ? [command.language, "python"] : [command.language]);
    event.waitUntil(update(true));
  } else if (command.kind === "update") event.waitUntil(update(true));
  else if (command.kind === "cancel") await cancel();
  else if (command.kind === "remove") await remove(command.language);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) => {
  const reply = async () => event.ports[0].postMessage(await status());
  event.waitUntil(obey(event.data, event).then(reply, reply));
});
