// Find a formula from the way a reader types it: in TeX, in ASCII or with the symbols themselves.

import type { Entry } from "./book.ts";
import { GREEK, readable } from "./tex.ts";

/** The symbols that a reader spells out. */
export const NAMES = new Map([
  ...GREEK,
  ...Object.entries({ sum: "∑", prod: "∏", int: "∫", integral: "∫", sqrt: "√", propto: "∝" }),
  ...Object.entries({ log: "ln", ln: "ln", exp: "exp" }),
]);
const LOOKALIKES: Record<string, string> = {
  ...{
    "−": "-",
    "–": "-",
    "‖": "||",
    "∣": "|",
    "≤": "<=",
    "≥": ">=",
    "⁄": "/",
    "≃": "=",
    "≈": "=",
  },
  ...{ "∑": "Σ", "∏": "Π", "ϕ": "φ", "′": "⊤", "’": "⊤", "∬": "∫" },
};
const RELATION = /<=|>=|[=∝<>;]/;
const RENAMED = 0.6, RESEMBLES = 0.5, IN_PASSING = 0.35;

/** The one form in which formulas are compared: without all that writers differ in or leave out. */
function canonical(formula: string): string {
  return formula.replace(/〔[^〕]*〕/g, "")
    .replace(/ᵀ|\ue002T\ue003/g, "⊤")
    .replace(/([²³*⊤]|⁻¹|\ue002[^\ue003]*\ue003)(\ue000[^\ue001]*\ue001)/g, "$2$1") // subscript first
    .normalize("NFKD")
    .replace(/./g, (sign) => LOOKALIKES[sign] ?? sign)
    .replace(/(log|ln)(\ue0002\ue001|2(?=[ (]?p))?/g, "ln")
    .replace(/([ΣΠ∫])(\ue000.*?\ue001|\ue002.*?\ue003)+/g, "$1") // limits
    .replace(/\ue000[ijkmnxy,]+\ue001/g, "") // indices
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/([pqfg]) ?\(x\)/g, "$1")
    .replace(/[\s\ue000-\ue003*·×^_,()[\]{}\p{M}]/gu, "");
}

/** A typed formula in the form that `readable` gives to the book's own. */
function typed(query: string): string {
  const tex = query.replaceAll("**", "^").replaceAll("$", "")
    .replace(/\\?[a-zA-Z]{2,}/g, (name) => NAMES.get(name) ?? name)
    .replace(/_([a-zA-Z]{2,})/g, "_{$1}");
  // A closing brace with no opening one would end the formula early.
  return readable("{".repeat(tex.split("}").length) + tex);
}

export class Formulas {
  #written: { entry: Entry; key: string; weight: number }[];

  constructor(private entries: Entry[]) {
    this.#written = entries.flatMap((entry) => {
      const keys = (formulas: string[], weight: number) =>
        [...new Set(formulas)].map((formula) => ({ entry, key: canonical(formula), weight }));
      return [
        ...keys(entry.formula ? [entry.formula] : [], entry.number ? 1 : 0.8),
        ...keys(entry.spellings.map(typed), 1),
        ...keys(entry.maths, IN_PASSING),
      ];
    });
  }

  /** How well each entry shows the formula, by id: about 1 for the equation that defines it. */
  find(query: string, chapter: number): Map<number, number> {
    const wanted = canonical(typed(query)), scores = new Map<number, number>();
    if (!/[\p{L}\d∫∇∂∝√]/u.test(wanted)) return scores;
    const pattern = renamed(wanted), parts = triples(wanted);
    for (const { entry, key, weight } of this.#written) {
      const fit = placed(wanted, key) || RENAMED * placed(pattern?.exec(key)?.[0], key) ||
        RESEMBLES * resemblance(parts, key);
      // Of equals, the definition is the first in the reader's chapter, or else in the book.
      const lateness = entry.id / this.entries.length + Number(entry.chapter !== chapter);
      const score = fit * weight * (1 - lateness / 30);
      if (score > (scores.get(entry.id) ?? 0)) scores.set(entry.id, score);
    }
    return scores;
  }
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
  if (key.length < 4) return undefined;
  const seen: string[] = [], variable = "[a-df-gi-oq-zα-ωΦ]"; // E, H and p are operators
  const source = key.replace(/var|cov|exp|ln|kl|[^]/gu, (part) => {
    if (!part.match(`^${variable}$`)) return part.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
    if (seen.includes(part)) return `\\k<v${seen.indexOf(part)}>`;
    const taken = seen.map((_, i) => `(?!\\k<v${i}>)`).join("");
    return `${taken}(?<v${seen.push(part) - 1}>${variable})`;
  });
  return new RegExp(source, "u");
}

function triples(key: string): string[] {
  return [...new Set(Array.from({ length: key.length - 2 }, (_, at) => key.slice(at, at + 3)))];
}

/** For a formula remembered roughly: the share of its runs of three symbols that a key has. */
function resemblance(wanted: string[], key: string): number {
  const shared = wanted.filter((triple) => key.includes(triple)).length;
  if (shared < 3 || shared < wanted.length / 2) return 0;
  return shared / wanted.length * (0.7 + 0.3 * shared / key.length);
}
