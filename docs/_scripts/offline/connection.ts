// A page's way to the service worker.
import { messageSW } from "workbox-window/messageSW.js";
import type { Command, Status } from "./messages.ts";

const named = document.querySelector<HTMLMetaElement>("meta[name=service-worker]");

/** Null under `mkdocs serve`, whose pages name no worker. */
export const script = named && new URL(named.content, location.href).href;

/** Our own worker, if it serves this page. That of a copy of the book one folder up may, too. */
export function controller(): ServiceWorker | undefined {
  const worker = navigator.serviceWorker.controller;
  return worker?.scriptURL === script ? worker : undefined;
}

async function register(): Promise<ServiceWorker> {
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
  return messageSW(controller() ?? await register(), command);
}
