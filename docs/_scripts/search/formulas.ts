// Find a formula from the way a reader types it: in TeX, in ASCII or with the symbols themselves.

import type { Entry } from "./book.ts";
import { GREEK, readable } from "./tex.ts";

const NAMES = new Map([
  ...GREEK,
  ...Object.entries({ sum: "∑", prod: "∏", int: "∫", integral: "∫", sqrt: "√", propto: "∝" }),
]);
const LOOKALIKES: Record<string, string> = {
  ...{ "−": "-", "–": "-", "‖": "||", "∣": "|", "≤": "<=", "≥": ">=", "′": "'", "’": "'" },
  ...{ "∑": "Σ", "∏": "Π", "ϕ": "φ", "⊤": "T", "⁄": "/", "≃": "≈" },
  ...{ "[": "(", "{": "(", "]": ")", "}": ")" },
};

/** One formula, spelt in ways that forgive more and more. Each has the credit given in CREDIT. */
type Keys = [exact: string, caseless: string, bare: string, skeleton: string];
const CREDIT = [1, 0.9, 0.85, 0.7];
const RELATION = /<=|>=|[=≈∝<>;]/;
const RENAMED = 0.6, RESEMBLES = 0.5;

function keysOf(formula: string): Keys {
  const spelt = formula.replace(/〔[^〕]*〕/g, "")
    .replace(/([²³*]|⁻¹|\ue002[^\ue003]*\ue003)(\ue000[^\ue001]*\ue001)/g, "$2$1") // subscript first
    .normalize("NFKC")
    .replace(/./g, (sign) => LOOKALIKES[sign] ?? sign)
    .replace(/log(?![\ue000\d])/g, "ln");
  const squeeze = (text: string) => text.replace(/[\s\ue000-\ue003*·×^_]/g, "");
  const lower = (text: string) => squeeze(text).replace(/[A-Z]/g, (c) => c.toLowerCase());
  // Readers leave out the limits of a sum, the subscript of E and the argument of f.
  const bare = lower(
    spelt.replace(/([ΣΠ∫]|E(?=\ue000[^\ue001]*\ue001\())(\ue000.*?\ue001|\ue002.*?\ue003)+/g, "$1")
      .replace(/(?<=[fg])\([a-z]\)/g, ""),
  );
  const skeleton = bare.normalize("NFD").replace(/[(),\p{M}]/gu, "");
  return [squeeze(spelt), lower(spelt), bare, skeleton];
}

/** A typed formula in the form that `readable` gives to the book's own. */
function typed(query: string): string {
  const tex = query.replaceAll("**", "^").replaceAll("$", "")
    // Other books write D_KL(p‖q) or D(p‖q), and I(X;Y).
    .replace(/\bD_?(?=[{\\a-z]*KL)/g, "").replace(/\bD(?=\(.*(\|\||‖|\\\|))/, "KL")
    .replace(/(?<=\bI[([]\w+ ?);/i, ",")
    .replace(/(?<![\\a-zA-Z])[a-zA-Z]{2,}/g, (name) => NAMES.get(name) ?? name)
    .replace(/_([a-zA-Z]{2,})/g, "_{$1}");
  // A closing brace with no opening one would end the formula early.
  return readable("{".repeat(tex.split("}").length) + tex);
}

interface Display {
  entry: Entry;
  keys: Keys;
  triples: Set<string>;
}

export class Formulas {
  #displays: Display[];
  #prose: { entry: Entry; title: string; text: string }[];

  constructor(entries: Entry[]) {
    this.#displays = entries.filter((entry) => entry.formula).map((entry) => {
      const keys = keysOf(entry.formula);
      return { entry, keys, triples: triples(keys[3]) };
    });
    this.#prose = entries.map((entry) => ({
      entry,
      title: keysOf(entry.title)[1],
      text: keysOf(entry.text)[1],
    }));
  }

  /** How well each entry shows the formula, by id: about 1 for the equation that defines it. */
  find(query: string): Map<number, number> {
    const wanted = keysOf(typed(query));
    const scores = new Map<number, number>();
    if (!/[\p{L}\d∫∇∂∝√]/u.test(wanted[3])) return scores;
    const pattern = renamed(wanted[2]), parts = triples(wanted[3]);
    for (const display of this.#displays) {
      const score = shown(wanted, display.keys) ||
        RENAMED * placed(pattern?.exec(display.keys[2])?.[0], display.keys[2]) ||
        RESEMBLES * resemblance(parts, display.triples);
      if (score) scores.set(display.entry.id, score * standing(display.entry));
    }
    for (const { entry, title, text } of this.#prose) {
      const mentions = text.split(wanted[1]).length - 1;
      const score = title.includes(wanted[1]) ? 0.5 : 0.35 * mentions / (mentions + 1);
      if (score > (scores.get(entry.id) ?? 0)) scores.set(entry.id, score);
    }
    return scores;
  }
}

/** Of equations that show the same thing, the first numbered one is its definition. */
function standing({ number }: Entry): number {
  return number ? 1 - Number(number.split(".")[1]) / 5000 : 0.8;
}

function shown(wanted: Keys, keys: Keys): number {
  // With its brackets gone, a short formula turns up inside unrelated ones.
  const usable = wanted.filter((key, level) => level < 3 || key.length > 4);
  return Math.max(...usable.map((key, level) => CREDIT[level] * placed(key, keys[level])));
}

/** A part counts most when it is the left-hand side, and then as far as it fills a side. */
function placed(part: string | undefined, whole: string): number {
  if (!part) return 0;
  const sides = whole.split(RELATION);
  if (!whole.includes(part)) {
    // A chain a = b = c also says that a = c.
    const [first, ...others] = part.split(RELATION);
    return first === sides[0] && others.length && others.every((s) => sides.includes(s)) ? 1 : 0;
  }
  const left = whole.startsWith(part) ? 1 : sides[0].includes(part) ? 0.7 : 0;
  const filled = Math.max(
    ...[whole, ...sides].map((side) => side.includes(part) ? part.length / side.length : 0),
  );
  return 0.45 + 0.25 * left + 0.3 * filled;
}

/** A pattern for the formula with other letters for its variables: p(A|B) finds p(Y|X). */
function renamed(key: string): RegExp | undefined {
  if (key.length < 6) return undefined;
  const seen: string[] = [];
  const source = key.replace(/var|cov|exp|ln|kl|[a-z](?=\()|[^]/gu, (part, at) => {
    if (!/^[a-zθ]$/.test(part) || key[at + 1] === "(") {
      return part.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
    }
    if (seen.includes(part)) return `\\k<v${seen.indexOf(part)}>`;
    const taken = seen.map((_, i) => `(?!\\k<v${i}>)`).join("");
    return `${taken}(?<v${seen.push(part) - 1}>[a-zθ])`;
  });
  return new RegExp(source, "u");
}

function triples(key: string): Set<string> {
  return new Set(Array.from({ length: key.length - 2 }, (_, at) => key.slice(at, at + 3)));
}

/** For a formula remembered roughly: the share of its runs of three symbols that a display has. */
function resemblance(wanted: Set<string>, held: Set<string>): number {
  const shared = [...wanted].filter((triple) => held.has(triple)).length;
  if (shared < 3 || shared < wanted.size / 2) return 0;
  return shared / wanted.size * (0.7 + 0.3 * shared / held.size);
}
