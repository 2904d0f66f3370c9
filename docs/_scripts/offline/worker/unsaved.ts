// The page that stands in for one that is not saved. Like the 404 page, it loads nothing.
import { ROOT } from "./store.ts";

const ENGLISH = {
  page: `<h1>This page is not saved</h1>
<p>The book's site cannot be reached, and this device has no copy of this page.
Pages that you have opened before still work.
<p>When you are online again, <a href="${ROOT}en/reading/#offline">save the whole book</a>
in this language.`,
  download: `<h1>This file is not saved</h1>
<p>The book's site cannot be reached. PDFs, notebooks and the package are not part of the saved book:
download them when you are online again.`,
  again: "Try again",
  back: "Go back",
};

const KOREAN = {
  page: `<h1>저장되지 않은 페이지</h1>
<p>책의 사이트에 연결할 수 없고, 이 기기에는 이 페이지가 저장되어 있지 않다.
전에 열어 본 페이지는 지금도 읽을 수 있다.
<p>다시 연결되면 이 언어로 <a href="${ROOT}reading/#offline">책 전체를 저장</a>해 두자.`,
  download: `<h1>저장되지 않은 파일</h1>
<p>책의 사이트에 연결할 수 없다. PDF, 노트북, 패키지는 책을 저장할 때 함께 저장되지 않는다.
다시 연결되면 따로 내려받자.`,
  again: "다시 시도",
  back: "뒤로 가기",
};

export function unsavedPage(address: string): Response {
  // The PDFs of both languages share a folder.
  const english = /^en(\/|$)|-en\.pdf$/.test(address), words = english ? ENGLISH : KOREAN;
  const html = `<!doctype html><html lang="${english ? "en" : "ko"}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${english ? "Offline" : "오프라인"} - prmlbook</title><link rel="icon" href="data:,">
<style>body { max-width: 34em; margin: 20vh auto; padding: 0 1.2em; word-break: keep-all;
font: 1.1rem/1.7 system-ui, sans-serif } button { font: inherit; padding: .2em .9em }</style>
<body ononline="location.reload()"><main>
${/\.(pdf|ipynb|whl)$/.test(address) ? words.download : words.page}
<p><button onclick="location.reload()">${words.again}</button>
<button onclick="history.back()">${words.back}</button></main>`;
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
