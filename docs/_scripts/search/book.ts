// The index that bookkit/render/search_index.py writes, and the entries that the worker makes of it.

import { readable, readableProse } from "./tex.ts";

export type Language = "ko" | "en";

export type Kind =
  | "page"
  | "section"
  | "equation"
  | "exercise"
  | "solution"
  | "figure"
  | "table"
  | "explorer"
  | "example"
  | "question"
  | "pitfall"
  | "erratum"
  | "note"
  | "api"
  | "term";

/** A chapter teaches, a reference page supports it, and the other two repeat what it says. */
export type Role = "chapter" | "reference" | "glossary" | "repeat";

/** Each language's names for one thing, with the book's own name first. */
export type Term = { anchor: string } & Record<Language, string[]>;

interface Stored {
  kind: Kind;
  anchor?: string;
  number?: string;
  title?: string;
  text?: string;
  formula?: string;
  /** The terms that the entry defines or, for an example, the names that its code uses. */
  terms?: string[];
  /** The title and terms in the other language. */
  alias?: string;
}

export interface Book {
  language: Language;
  glossary: Term[];
  pages: { url: string; role: Role; chapter: number; entries: Stored[] }[];
}

export interface Entry extends Required<Stored> {
  /** The entry's place in reading order. */
  id: number;
  url: string;
  role: Role;
  pageTitle: string;
  /** The title of the section or exercise that holds the entry. */
  heading: string;
  /** The English words in the ids of that section and of the entry itself. */
  keywords: string;
}

export function entriesOf(book: Book): Entry[] {
  const entries: Entry[] = [];
  for (const { url, role, entries: stored } of book.pages) {
    const pageTitle = [stored[0].number, stored[0].title].filter(Boolean).join(" ");
    const terms = role === "glossary" ? book.glossary.map((t) => termEntry(t, book.language)) : [];
    let heading = "", section = "";
    for (const item of [...stored, ...terms]) {
      const title = readableProse(item.title ?? "");
      if (["page", "section", "exercise"].includes(item.kind)) {
        [heading, section] = [title, item.anchor ?? ""];
      }
      const own = /^(?:eq|fig|table|explorer|example)-(.*)/.exec(item.anchor ?? "")?.[1] ?? "";
      const keywords = role === "chapter" ? `${section} ${own}`.replace(/\bex-|\d|-/g, " ") : "";
      entries.push({
        id: entries.length,
        kind: item.kind,
        anchor: item.anchor ?? "",
        number: item.number ?? "",
        text: readableProse(item.text ?? ""),
        formula: readable(item.formula ?? ""),
        terms: (item.terms ?? []).map(readableProse),
        alias: readableProse(item.alias ?? ""),
        ...{ title, url, role, pageTitle, heading, keywords },
      });
    }
  }
  return entries;
}

function termEntry(term: Term, language: Language): Stored {
  const [title, ...others] = term[language];
  const [translation, ...itsOthers] = term[language === "ko" ? "en" : "ko"];
  const text = [translation, ...others, ...itsOthers].join(", ");
  return { kind: "term", anchor: term.anchor, title, text };
}
