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

/** Each language's names for one thing, the book's own first. Only a defined one has an anchor. */
export type Term = { anchor?: string; definition?: string } & Record<Language, string[]>;

interface Stored {
  kind: Kind;
  anchor?: string;
  number?: string;
  /** Of a formula without a number, such as F3. */
  label?: string;
  title?: string;
  text?: string;
  formula?: string;
  /** The terms that the entry defines or, for an example, the names that its code uses. */
  terms?: string[];
  /** What readers ask when they want this entry, and other names for it. */
  questions?: string;
  /** The title, terms and questions in the other language. */
  alias?: string;
}

export interface Book {
  language: Language;
  glossary: Term[];
  pages: { url: string; role: Role; chapter: number; entries: number }[];
  /** Each field of every entry, in the order of the pages. Null where an entry has none. */
  columns: Record<keyof Stored, unknown[]>;
}

export interface Entry extends Required<Stored> {
  /** The entry's place in reading order. */
  id: number;
  url: string;
  address: string;
  role: Role;
  chapter: number;
  pageTitle: string;
  /** The title of the section or exercise that holds the entry. */
  heading: string;
  /** The formulas in the text, and those in the questions, which are written as readers type. */
  maths: string[];
  spellings: string[];
}

const mathsIn = (text = "") => text.split("$").filter((_, at) => at % 2);

export function entriesOf(book: Book): Entry[] {
  const entries: Entry[] = [];
  const columns = Object.entries(book.columns);
  let row = 0;
  for (const { url, role, chapter, entries: length } of book.pages) {
    const stored = Array.from({ length }, () => {
      const at = row++, fields = columns.map(([field, all]) => [field, all[at] ?? undefined]);
      return Object.fromEntries(fields) as Stored;
    });
    const pageTitle = [stored[0].number, stored[0].title].filter(Boolean).join(" ");
    let heading = "";
    for (const item of [...stored, ...role === "glossary" ? termEntries(book) : []]) {
      const title = readableProse(item.title ?? "");
      if (["page", "section", "exercise"].includes(item.kind)) heading = title;
      entries.push({
        id: entries.length,
        kind: item.kind,
        anchor: item.anchor ?? "",
        address: url + (item.anchor ? `#${item.anchor}` : ""),
        number: item.number ?? "",
        label: item.label ?? "",
        text: readableProse(item.text ?? ""),
        formula: readable(item.formula ?? ""),
        terms: (item.terms ?? []).map(readableProse),
        questions: item.questions ?? "",
        alias: item.alias ?? "",
        maths: mathsIn(item.text).map(readable),
        spellings: mathsIn(`${item.questions} ${item.alias}`),
        ...{ title, url, role, chapter, pageTitle, heading },
      });
    }
  }
  return entries;
}

function termEntries({ glossary, language }: Book): Stored[] {
  return glossary.filter(({ anchor }) => anchor).map((term) => (
    { kind: "term", anchor: term.anchor, title: term[language][0], text: term.definition }
  ));
}

/** Those in the reader's chapter or, if it has none, in the first chapter that has any. */
export function nearest(entries: Entry[], here: number): Entry[] {
  const { chapter } = entries.find((entry) => entry.chapter === here) ?? entries[0] ?? {};
  return entries.filter((entry) => entry.chapter === chapter);
}
