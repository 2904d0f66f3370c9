// The worker behind Material's search box. It fetches and indexes the book off the page's thread.

import type { Book } from "./book.ts";
import { Engine } from "./engine.ts";
import { resultHtml } from "./results.ts";

// Material's message types.
const SETUP = 0, READY = 1, QUERY = 2, RESULT = 3;

async function load() {
  const language = new URLSearchParams(location.search).get("language");
  const response = await fetch(`${language}.json`);
  if (!response.ok) throw new Error(`The search index ${response.url} gave ${response.status}`);
  const book: Book = await response.json();
  return { engine: new Engine(book), language: book.language };
}

const loading = load();

addEventListener("message", async ({ data: message }: MessageEvent) => {
  const { engine, language } = await loading;
  if (message.type === SETUP) postMessage({ type: READY });
  if (message.type !== QUERY) return;
  // Material draws a group as its page and then the page's hits. A group of one is drawn as its
  // title alone, so each hit is its own group and its title carries the excerpt too.
  const items = engine.search(message.data).map((hit, rank, hits) => [{
    location: hit.entry.url + (hit.entry.anchor && `#${hit.entry.anchor}`),
    title: resultHtml(hit, engine, language),
    text: "",
    score: hits.length - rank,
    terms: {},
  }]);
  postMessage({ type: RESULT, data: { items } });
});
