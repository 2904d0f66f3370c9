// English words: which carry no meaning, and which are forms of one another.

import { stemmer } from "stemmer";

export const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be because been but by can could did do does doesn
  don for from get gets had has have he her here his how i if in into is isn it its just me my not of on
  or our should so some than that the their them then there these they this those to us use used
  using vs versus was we were what whats when where which while who why will with would you your
  wrt way really actually exactly come comes happen happens prml bishop chapter please tell explain explained find show`
    .split(/\s+/),
);

/** Lower case, without accents, and spelt the American way, which the stemmer expects. */
export function folded(word: string): string {
  return word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "")
    .replace(/(\w{2}(?:al|ar|im|er|or|rd|es|et|an|om|at))is(?=(e[ds]?|ing|ers?|ations?)$)/, "$1iz")
    .replace(/(\w{3})our(?=(s|ed|ing|hoods?)?$)/, "$1or")
    .replace(/(cen|me)tre(?=s?$)/, "$1ter")
    .replace(/centr(?=ed$|ing$)/, "center")
    .replace(/lys(?=e[ds]?$|ing$)/, "lyz");
}

const IRREGULAR = new Map(Object.entries({
  matrices: "matrix",
  criteria: "criterion",
  maxima: "maximum",
  minima: "minimum",
}));

const stems = new Map<string, string>();

export function stem(word: string): string {
  if (!stems.has(word)) stems.set(word, stemmer(IRREGULAR.get(word) ?? word));
  return stems.get(word)!;
}

/**
 * A lighter stem, for the glossary. The full one would take "general" for "generalisation" and
 * "normal" for "normalisation".
 */
export function singular(word: string): string {
  return (IRREGULAR.get(word) ?? word)
    .replace(/(\w{4}iz)(e|ed|es|ing|ations?)$/, "$1")
    .replace(/(\w{3})ies$/, "$1y")
    .replace(/(ss|ias)es$|^(.*bias)$|(\w{2}[^siu])s$/, "$1$2$3");
}
