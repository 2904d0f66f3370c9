// Index the book with MiniSearch, and put the place that defines or derives a thing first.

import MiniSearch from "minisearch";
import { type Book, entriesOf, type Entry, type Kind, nearest, type Role } from "./book.ts";
import { Formulas } from "./formulas.ts";
import { Glossary, named } from "./glossary.ts";
import { lookUp } from "./numbers.ts";
import { cleaned, Interpreter, kindsAsked, type Need, type Reading } from "./query.ts";
import { Vocabulary } from "./vocabulary.ts";
import { namesOf, type Span, tokensOf, wordsOf } from "./words.ts";

export interface Hit {
  entry: Entry;
  /** The tokens to highlight. */
  tokens: Set<string>;
}

export interface Found {
  hits: Hit[];
  /** What was asked for and is nowhere in the book. */
  missing: string[];
}

type Scores = Map<number, number>;
type Matches = Map<number, { score: number; credit: number }>;

export const MAX_HITS = 20;

const FIELDS = { title: 3, terms: 3, questions: 4, alias: 1, text: 1, context: 0.4 };
const ROLES: Record<Role, number> = { chapter: 1, reference: 0.4, glossary: 0.1, repeat: 0.1 };
const KINDS: Partial<Record<Kind, number>> = {
  page: 1.3,
  exercise: 0.85,
  solution: 0.7,
  figure: 0.8,
  table: 0.8,
  question: 0.85,
  pitfall: 0.75,
  erratum: 0.75,
  note: 0.75,
  explorer: 0.6,
  example: 0.5,
};
const KIND_ASKED = 2.5;
// An entry must meet this share of the query, by rarity of its words.
const MIN_COVERAGE = 0.2;

export class Engine {
  #entries: Entry[];
  #glossary: Glossary;
  #formulas: Formulas;
  #interpreter: Interpreter;
  #index: MiniSearch<Entry>;
  /** For a glossary term's token, the entries that define the term. */
  #definitions = new Map<string, Entry[]>();

  constructor(readonly book: Book) {
    this.#entries = entriesOf(book);
    this.#glossary = new Glossary(book.glossary, book.language);
    this.#formulas = new Formulas(this.#entries);
    const counts = new Map<string, number>(), tokenCounts = new Map<string, number>();
    this.#index = new MiniSearch<Entry>({
      fields: Object.keys(FIELDS),
      extractField: fieldOf,
      tokenize: (text) => {
        const words = wordsOf(text);
        const tokens = this.tokens(text, words);
        tally(counts, [...words, ...namesOf(text)]);
        tally(tokenCounts, tokens);
        return tokens.map(({ key }) => key);
      },
      processTerm: (token) => token,
      searchOptions: { boost: FIELDS, tokenize: (token) => [token] },
    });
    this.#index.addAll(this.#entries);
    for (const entry of this.#entries) {
      for (const term of entry.kind === "example" ? [] : entry.terms) {
        for (const { key, start, end } of this.#glossary.tokensOf(term, wordsOf(term))) {
          if (end - start < term.length) continue;
          this.#definitions.set(key, [...this.#definitions.get(key) ?? [], entry]);
        }
      }
    }
    const names = new Map(
      this.#glossary.spellings.map(([name, term]) => [name, tokenCounts.get(named(term)) ?? 0]),
    );
    const vocabulary = new Vocabulary(counts, names);
    this.#interpreter = new Interpreter(this.#glossary, vocabulary);
  }

  tokens(text: string, words = wordsOf(text)): Span[] {
    return [...tokensOf(text, words), ...this.#glossary.tokensOf(text, words)];
  }

  /** `chapter` is the one being read: its own definitions and exercise numbers come first. */
  search(typed: string, chapter = 0): Found {
    const query = cleaned(typed);
    const numbered = lookUp(query, this.#entries, chapter);
    if (!numbered) {
      const { hits, missing } = this.#ranked(query, chapter);
      return { hits: distinct([...this.#named(query), ...hits]), missing };
    }
    // The other words choose among the items: "1.5 decision theory" is not after equation 1.5.
    const { items, citations, rest, number } = numbered;
    const { hits } = this.#ranked(rest + " ", chapter), tokens = new Set([number]);
    const meant = hits.map(({ entry }) => entry).filter((entry) => items.includes(entry));
    const first = [...meant, ...items, ...citations].map((entry) => ({ entry, tokens }));
    return { hits: distinct([...first, ...hits]), missing: items.length ? [] : [number] };
  }

  /** Reference pages by title, and code by name. A plain word such as "entropy" wants the lesson. */
  #named(query: string): Hit[] {
    const [, prefix, name, call] = /^`?((?:pb|prmlbook)?\.)?([\w.]+)(\(.*)?`? ?$/.exec(query) ?? [];
    const isCode = name && (prefix || call || /[_.]|[a-z][A-Z]/.test(name));
    const tokens = new Set(tokensOf(query).map(({ key }) => key));
    return this.#entries.filter(({ kind, role, title }) =>
      kind === "page"
        ? role !== "chapter" && title.toLowerCase() === query.trim().toLowerCase()
        : kind === "api" && isCode && `.${title}`.endsWith(`.${name}`)
    ).map((entry) => ({ entry, tokens }));
  }

  #ranked(query: string, chapter: number): Found {
    const best = new Map<number, Hit & { score: number; missing: string[] }>();
    let unmet: string[] | undefined;
    for (const reading of this.#interpreter.readings(query)) {
      const tokens = new Set(
        reading.needs.flatMap((need) => need.options ?? [])
          .filter(({ credit }) => credit > 0.2).flatMap(({ tokens }) => tokens),
      );
      const matches = new Map(reading.needs.map((need) => [need, this.#meeting(need, chapter)]));
      const missing = lacking(matches);
      unmet ??= missing;
      for (const [id, score] of this.#scored(reading, matches, kindsAsked(query), chapter)) {
        if (score <= (best.get(id)?.score ?? 0)) continue;
        best.set(id, { entry: this.#entries[id], tokens, score, missing });
      }
    }
    const hits = [...best.values()].sort((a, b) => b.score - a.score || a.entry.id - b.entry.id);
    return { hits, missing: hits[0]?.missing ?? unmet ?? [] };
  }

  /** Scores for one reading, scaled so that those of different readings can be compared. */
  #scored(reading: Reading, matches: Map<Need, Matches>, kinds: Kind[], chapter: number): Scores {
    const sums: Scores = new Map(), met: Scores = new Map();
    const required = reading.needs.filter((need) => !need.optional);
    const asks = required.length || 1;
    let asked = 0;
    for (const [need, found] of matches) {
      const optional = required.length > 0 && need.optional;
      const weight = optional ? 0 : this.#importance(found);
      asked += weight;
      const definitions = this.#definitions.get(need.options?.[0].tokens[0] ?? "") ?? [];
      const defining = nearest(definitions, chapter).map(({ id }) => id);
      for (const [id, { score, credit }] of found) {
        // A definition is what a term alone asks for; a longer query wants more than that.
        const boost = optional ? 0.4 : defining.includes(id) ? 1 + 1.2 / asks ** 2 : 1;
        sums.set(id, (sums.get(id) ?? 0) + score * boost);
        met.set(id, (met.get(id) ?? 0) + weight * Math.sqrt(credit));
      }
    }
    const scores = [...sums].filter(([id]) => met.get(id)! >= MIN_COVERAGE * asked)
      .map((
        [id, sum],
      ) => [id, sum * (met.get(id)! / asked) ** 2 * prior(this.#entries[id], kinds)]);
    if (!scores.length) return new Map();
    // A reading is less likely if even its best entry meets only part of it, or teaches nothing.
    const [leader, top] = scores.reduce((a, b) => b[1] > a[1] ? b : a);
    const fit = met.get(leader)! / asked * ROLES[this.#entries[leader].role] ** 0.25;
    return new Map(scores.map(([id, score]) => [id, reading.likelihood * fit * score / top]));
  }

  /** A rare word matters more. One that the book never uses is missed as much as a common one. */
  #importance(found: Matches): number {
    const count = [...found.values()].reduce((sum, { credit }) => sum + credit, 0);
    return count ? Math.log(1 + this.#entries.length / (count + 5)) : 3;
  }

  /** The entries that meet a need, each by its best option. */
  #meeting(need: Need, chapter: number): Matches {
    const found: Matches = new Map();
    if (!need.options) {
      // On the scale of MiniSearch's scores, the defining equation is worth a rare word in a title.
      for (const [id, fit] of this.#formulas.find(need.text, chapter)) {
        found.set(id, { score: 30 * fit, credit: Math.min(1, 0.5 + fit) });
      }
      return found;
    }
    // A rare synonym must not outscore the term itself just by being rare.
    let ceiling = Infinity;
    for (const { tokens, credit } of need.options) {
      const results = this.#index.search({ combineWith: "AND", queries: [...new Set(tokens)] });
      if (!results.length) continue;
      // MiniSearch sums over the tokens and multiplies by their number; a need counts once.
      const scale = 1 / new Set(tokens).size ** 2;
      const top = results[0].score * scale;
      if (ceiling === Infinity) ceiling = top;
      for (const { id, score: raw } of results) {
        const score = raw * scale * credit * Math.min(1, ceiling / top), old = found.get(id);
        found.set(id, {
          // Meeting a second option, such as the very words typed, adds a little.
          score: Math.max(score, old?.score ?? 0) + 0.2 * Math.min(score, old?.score ?? 0),
          credit: Math.max(credit, old?.credit ?? 0),
        });
      }
    }
    return found;
  }
}

/** The words that no entry has, or the two words of a name that none has together. */
function lacking(matches: Map<Need, Matches>): string[] {
  const asked = [...matches].filter(([need]) => !need.optional).map(([{ text }, found]) => (
    { text, ids: [...found.keys()].filter((id) => found.get(id)!.credit > 0.4) }
  ));
  const absent = asked.filter(({ ids }) => !ids.length).map(({ text }) => text);
  const isApart = asked.length === 2 && !asked[0].ids.some((id) => asked[1].ids.includes(id));
  return isApart && !absent.length ? [`${asked[0].text} ${asked[1].text}`] : absent;
}

function tally(counts: Map<string, number>, spans: Span[]): void {
  for (const { key } of spans) counts.set(key, (counts.get(key) ?? 0) + 1);
}

function fieldOf(entry: Entry, field: string): string | number {
  const isCode = entry.kind === "example", terms = entry.terms.join("; ");
  const reasons = entry.formula.match(/〔[^〕]*〕/g) ?? [];
  switch (field) {
    case "id":
      return entry.id;
    case "title":
      return entry.kind === "solution" ? "" : entry.title;
    case "terms":
      return isCode ? "" : terms;
    case "questions":
    case "alias":
      return entry[field];
    case "text":
      return [entry.text, ...reasons, isCode ? terms : ""].join("; ");
    default:
      return ["page", "term"].includes(entry.kind) ? "" : `${entry.pageTitle}; ${entry.heading}`;
  }
}

function prior({ role, kind }: Entry, asked: Kind[]): number {
  return ROLES[role] * (asked.includes(kind) ? KIND_ASKED : KINDS[kind] ?? 1);
}

function distinct(hits: Hit[]): Hit[] {
  const seen = new Set<Entry>();
  return hits.filter(({ entry }) => !seen.has(entry) && seen.add(entry)).slice(0, MAX_HITS);
}
