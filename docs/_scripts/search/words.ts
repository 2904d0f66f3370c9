// Split text into words, and words into the tokens that are indexed.

import { folded, stem, STOP_WORDS } from "./english.ts";
import { isKorean, pairs, verbRoot, withoutEnding } from "./korean.ts";
import { GREEK } from "./tex.ts";

/** A stretch of the original text, and the form in which it is compared. */
export interface Span {
  key: string;
  start: number;
  end: number;
}

const WORD = /[가-힣ㄱ-ㅣ]+|[a-zà-öø-ž]+(?:['’]s\b)?|\d+(?:\.\d+)*|[α-ω]/gi;
const NAME_IN_CODE = /\b(?:[a-z\d]+(?:_[a-z\d]+)+|(?:[A-Z][a-z\d]+){2,})\b/g;
const LETTER_NAMES = new Map([...GREEK].map(([name, letter]) => [letter, name.toLowerCase()]));

const keys = new Map<string, string>();

function keyOf(word: string): string {
  if (isKorean(word)) return word;
  if (!keys.has(word)) {
    keys.set(word, LETTER_NAMES.get(word) ?? folded(word.replace(/['’]s$/i, "")));
  }
  return keys.get(word)!;
}

function spans(text: string, pattern: RegExp, key: (word: string) => string): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: word, index: start }) => (
    { key: key(word), start, end: start + word.length }
  ));
}

export const wordsOf = (text: string) => spans(text, WORD, keyOf);

/** Names such as `fit_bayesian` and `PolynomialBasis`, each as one word. */
export const namesOf = (text: string) => spans(text, NAME_IN_CODE, (name) => name.toLowerCase());

export function tokensOf(text: string, words = wordsOf(text)): Span[] {
  const tokens = namesOf(text);
  for (const { key, start, end } of words) {
    if (!isKorean(key)) {
      if (key.length > 1 && !STOP_WORDS.has(key)) tokens.push({ key: stem(key), start, end });
      continue;
    }
    pairs(key).forEach((pair, at) =>
      tokens.push({ key: pair, start: start + at, end: start + at + pair.length })
    );
    if (key.length === 1) continue;
    tokens.push({ key: verbRoot(key), start, end });
    if (withoutEnding(key, 1).length === 1) tokens.push({ key: key[0], start, end: start + 1 });
  }
  return tokens;
}
