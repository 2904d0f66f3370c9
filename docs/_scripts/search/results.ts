// A hit as HTML: what it is, where it is, and a short excerpt with the matches marked.

import type { Entry, Kind, Language } from "./book.ts";
import type { Engine, Hit } from "./engine.ts";
import { isTouched } from "./glossary.ts";
import { END_SUB, END_SUP, SUB, SUP } from "./tex.ts";
import type { Span } from "./words.ts";

/** `page` is the reader's address, and each `url` a result's, from the root of the site. */
export type Question = { query: string; page: string };
export type Answer = { query: string; missing: string[]; results: { url: string; html: string }[] };

const KIND_NAMES: Record<Kind, Record<Language, string>> = {
  page: { en: "Page", ko: "페이지" },
  section: { en: "Section", ko: "절" },
  equation: { en: "Equation", ko: "식" },
  exercise: { en: "Exercise", ko: "연습문제" },
  solution: { en: "Solution", ko: "풀이" },
  figure: { en: "Figure", ko: "그림" },
  table: { en: "Table", ko: "표" },
  explorer: { en: "Interactive figure", ko: "움직이는 그림" },
  example: { en: "Code", ko: "코드" },
  question: { en: "Question", ko: "질문" },
  pitfall: { en: "Pitfall", ko: "주의" },
  erratum: { en: "Erratum", ko: "정오" },
  note: { en: "Note", ko: "참고" },
  api: { en: "API", ko: "API" },
  term: { en: "Glossary", ko: "용어" },
};
const EXCERPT_LENGTH: Record<Language, number> = { en: 150, ko: 90 };
const FORMULA_LENGTH = 120;
const HTML: Record<string, string> = {
  ...{ "&": "&amp;", "<": "&lt;", ">": "&gt;", "＄": "$" },
  ...{ [SUB]: "<sub>", [END_SUB]: "</sub>", [SUP]: "<sup>", [END_SUP]: "</sup>" },
};

const escaped = (text: string) => text.replace(/[&<>＄\ue000-\ue003]/g, (sign) => HTML[sign]);

// The same passages come up keystroke after keystroke.
const tokensByText = new Map<string, Span[]>();

export function answer({ query, page }: Question, engine: Engine): Answer {
  const chapter = engine.book.pages.find(({ url }) => url === page)?.chapter;
  const { hits, missing } = engine.search(query, chapter);
  const results = hits.map((hit) => ({ url: hit.entry.address, html: resultHtml(hit, engine) }));
  return { query, missing, results };
}

function resultHtml({ entry, tokens }: Hit, engine: Engine): string {
  const { language } = engine.book;
  const matches = (text: string) => {
    if (!tokensByText.has(text)) {
      tokensByText.set(text, engine.tokens(text).sort((a, b) => a.start - b.start));
    }
    return tokensByText.get(text)!.filter(({ key }) => tokens.has(key));
  };
  const shown = (text: string, length: number) => excerpt(text, matches(text), length);
  const part = (name: string, html: string) => html && `<span class="hit-${name}">${html}</span> `;

  const text = entry.kind === "example" ? `${entry.text} ${entry.terms.join(", ")}` : entry.text;
  const isOwnPage = entry.kind === "page";
  return [
    part("kind", kindName(entry, language)),
    part("title", shown(entry.title || entry.heading, Infinity)),
    part("formula", excerpt(entry.formula.replace(/ ?〔[^〕]*〕/g, ""), [], FORMULA_LENGTH)),
    part(
      "text",
      entry.formula && !matches(text).length ? "" : shown(text, EXCERPT_LENGTH[language]),
    ),
    part("page", isOwnPage ? "" : escaped(entry.pageTitle)),
  ].join("");
}

function kindName({ kind, number, label }: Entry, language: Language): string {
  const isSection = number && (kind === "page" || kind === "section");
  if (isSection) return language === "ko" ? `${number}절` : `Section ${number}`;
  return `${KIND_NAMES[kind][language]} ${number || label}`.trim();
}

/** The stretch of about `length` characters that holds the most different matches. */
function excerpt(text: string, matches: Span[], length: number): string {
  const telling = matches.filter(({ key }) => !isTouched(key));
  const variety = (from: number) =>
    new Set(
      telling.filter((m) => m.start >= from && m.end <= from + length * 0.7).map((m) => m.key),
    )
      .size;
  const focus = matches.map(({ start }) => start)
    .reduce((best, start) => variety(start) > variety(best) ? start : best, matches[0]?.start ?? 0);

  // Open at the start of the sentence if that is near, and otherwise at a word.
  const earliest = text.length <= length ? 0 : Math.max(0, focus - Math.round(length * 0.3));
  const lead = text.slice(earliest, focus), stop = lead.search(/[.?!] [^.?!]*$/);
  const start = earliest && earliest + (stop >= 0 ? stop + 2 : lead.indexOf(" ") + 1);
  const space = text.lastIndexOf(" ", start + length);
  const end = start + length >= text.length ? text.length : space > focus ? space : start + length;

  let html = start > 0 && stop < 0 ? "… " : "", at = start;
  for (const match of matches) {
    if (match.end <= at || match.end > end) continue;
    const from = Math.max(at, match.start);
    html += `${escaped(text.slice(at, from))}<mark>${escaped(text.slice(from, match.end))}</mark>`;
    at = match.end;
  }
  html += escaped(text.slice(at, end)) + (end < text.length ? " …" : "");
  return html.replaceAll("</mark><mark>", "");
}
