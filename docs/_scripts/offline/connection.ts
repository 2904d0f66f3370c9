// A page's way to the service worker.
import { messageSW } from "workbox-window/messageSW.js";
import type { Command, Status } from "./messages.ts";

/** Undefined under `mkdocs serve`, whose pages name no worker. */
export const script = document.querySelector<HTMLMetaElement>("meta[name=service-worker]")?.content;

/** Our own worker: `serviceWorker.ready` may give that of a copy of the book one folder up. */
async function activeWorker(): Promise<ServiceWorker> {
  const { active, waiting, installing } = await navigator.serviceWorker.register(script!);
  const worker = active ?? waiting ?? installing!;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker;
}

/** Fails where the browser allows no service worker. */
export async function send(command: Command): Promise<Status> {
  return messageSW(await activeWorker(), command);
}
