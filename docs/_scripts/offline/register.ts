// Start the service worker, once the page itself has loaded.
import { failureNote } from "../failure.ts";
import { controller, script, send } from "./connection.ts";
import { OUTDATED } from "./messages.ts";

/** The worker has not seen what this page loads before it takes control. */
function handOver(): void {
  const urls = new Set([location.href]);
  let queue: Promise<unknown> = Promise.resolve();
  new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    const unseen = entries.filter(({ name, workerStart }) => !workerStart && !urls.has(name));
    if (!unseen.length) return;
    for (const { name } of unseen) urls.add(name);
    queue = queue.then(() => send({ kind: "adopt", urls: [...urls] })).catch(() => {});
  }).observe({ type: "resource", buffered: true });
}

export function setUpOffline(): void {
  if (!script || !navigator.serviceWorker) return;
  if (!controller()) addEventListener("load", handOver);
  addEventListener("online", () => send({ kind: "update" }).catch(() => {}));

  const note = failureNote(
    "The book has a new edition. Reload this page to use all of it.",
    "책의 새 판이 나왔다. 모든 기능을 쓰려면 페이지를 새로 고치자.",
    () => location.reload(),
  );
  note.classList.add("outdated");
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data === OUTDATED) document.querySelector(".md-typeset")!.append(note);
  });
}
