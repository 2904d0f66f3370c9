// The worker behind the search box. It fetches and indexes the book off the page's thread.

import { Engine } from "./engine.ts";
import { answer } from "./results.ts";

// The box takes null to mean that the index did not arrive whole.
const loading = fetch(`${new URLSearchParams(location.search).get("language")}.json`)
  .then(async (response) => new Engine(await response.json()))
  .catch(() => postMessage(null));

addEventListener("message", async ({ data: question }: MessageEvent) => {
  const engine = await loading;
  if (engine) postMessage(answer(question, engine));
});
