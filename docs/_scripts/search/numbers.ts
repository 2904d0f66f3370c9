// Look-ups by number: 1.39, 식 (1.39)를, Exercise 1.6, 1.2.6절.

import { type Entry, type Kind, nearest } from "./book.ts";
import { isIntent, isStopWord } from "./query.ts";

const LABELS: [RegExp, Kind[]][] = [
  [/^(eqn?s?|equ|equ?at\w*|formulas?|수?식|공식|방정식)$/, ["equation"]],
  [/^(soln?|solut\w*|ans|answers?|풀이|해답|해설|정답|답|답안|솔루션)$/, ["solution"]],
  [/^(exe?|exc?e?r\w*|prob|problems?|q|question|hw|homework|연습|문제|과제|숙제)$/, ["exercise"]],
  [/^(figs?|figu\w*|그림|도표)$/, ["figure"]],
  [/^(tab|tables?|표)$/, ["table"]],
  [/^(sect?|sections?|subsection|ch|chap|chapter|§|절|섹션|장)$/, ["page", "section"]],
];
const BARE_ORDER: Kind[] = ["equation", "exercise", "figure", "page", "section", "table"];

const NUMBER = /\d+\.[xp]\d+|\d+(?:\.\d+)+/i; // our own exercises are 1.X2 and 1.P3
// These are numbers only beside a label: ids such as eq-1-39, "eq 1 39" and "exercise 5".
const LOOSE_NUMBER = /\d+(?:(?:[-_, ]|[.,] )\d+)*/;
const OWN_LABEL = /(\d+(?:\.\d+)+)\D+?(f\d+)/i; // an unnumbered formula, as in 1.2.6 F3
const CHAPTER = /\bch(?:apter|\.)? ?(\d+)(?![\d.])|(?:^|[^\d.])(\d+) ?장/i;

const saysNothing = (word: string) => isStopWord(word) || isIntent(word);

export interface LookUp {
  /** The numbered items, then the places that cite the first of them. */
  items: Entry[];
  citations: Entry[];
  /** The rest of the query. */
  rest: string;
  number: string;
}

/** Undefined if the query is not about a numbered item; a labelled number always is. */
export function lookUp(query: string, entries: Entry[], here: number): LookUp | undefined {
  query = query.replace(/\\text\{[^}]*\}?/g, ""); // pasted TeX may cite an equation as a reason
  const [, section, label] = OWN_LABEL.exec(query) ?? [];
  if (section) {
    const url = entries.find((entry) => entry.kind === "page" && entry.number === section)?.url;
    const items = entries.filter((e) => e.url === url && e.label === label.toUpperCase());
    if (items.length) return { items, citations: [], rest: "", number: label };
  }
  const chapter = CHAPTER.exec(query)?.slice(1).join("");
  query = query.replace(CHAPTER, " ");
  const dotted = NUMBER.exec(query), match = dotted ?? LOOSE_NUMBER.exec(query);
  if (!match) return undefined;
  const before = query.slice(0, match.index), after = query.slice(match.index + match[0].length);
  if (/[=<>+*/^]\s*-?$/.test(before)) return undefined; // a value, as in σ = 1.5

  const words = `${before} ${after.replace(/^\)?번/, "")}`.toLowerCase()
    .replace(/문제/g, " 문제 ").split(/[\s.,:?#()[\]_-]+/).filter(Boolean);
  const labelOf = (word: string) =>
    LABELS.findIndex(([label]) =>
      label.test(word) || label.test(word.replace(/[은는을를의에]$/, ""))
    );
  const labels = words.map(labelOf).filter((label) => label >= 0);
  const rest = words.filter((word) => labelOf(word) < 0 && !saysNothing(word)).join(" ");
  if (!dotted && (!labels.length || rest)) return undefined;

  // "Solution to exercise 1.5" asks for the solution, and "exercise 1.5 formula" for the exercise.
  const asked = labels.sort((a, b) => (a || LABELS.length) - (b || LABELS.length));
  const kinds = asked.length ? asked.flatMap((label) => LABELS[label][1]) : BARE_ORDER;
  const parts = match[0].toUpperCase().split(/[^\dXP]+/);
  const number = (chapter && parts.length === 1 ? [chapter, ...parts] : parts).join(".");
  const fits = (entry: Entry) =>
    number.includes(".") ? entry.number === number : entry.number.split(".")[1] === number;
  const numbered = nearest(entries.filter((e) => e.role === "chapter" && fits(e)), here);
  const items = [...new Set(kinds)].flatMap((kind) => numbered.filter((e) => e.kind === kind));
  if (!items.length && !labels.length) return undefined;
  return { items, citations: items.length ? citing(items[0], entries) : [], rest, number };
}

function citing({ kind, number }: Entry, entries: Entry[]): Entry[] {
  const label =
    { exercise: "Exercise|연습문제", figure: "Figure|그림", table: "Table|표" }[kind as string];
  if (!label && kind !== "equation") return [];
  const digits = number.replaceAll(".", "\\.");
  const citation = new RegExp(label ? `(${label}) ${digits}(?!\\d)` : `\\(${digits}\\)`);
  const order = (entry: Entry) => entry.kind === "exercise" ? 0 : entry.role === "chapter" ? 1 : 2;
  return entries
    .filter((entry) => !["equation", "example"].includes(entry.kind) && citation.test(entry.text))
    .sort((a, b) => order(a) - order(b));
}
