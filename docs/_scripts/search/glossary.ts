// Spot the glossary's terms in text, under any of their names and however they are spaced.

import type { Language, Term } from "./book.ts";
import { singular } from "./english.ts";
import { isKorean } from "./korean.ts";
import { type Span, wordsOf } from "./words.ts";

interface Name {
  term: number;
  spelling: string;
  preferred: boolean;
}

export interface Mention {
  names: Name[];
  start: number;
  end: number;
  /** Inside a longer word or term, as 분산 is in 공분산 and "mean" in "sample mean". */
  nested: boolean;
}

/** Tokens for a term that is named outright, and for one that is only touched on. */
export const named = (term: number) => `§${term}`;
export const touched = (term: number) => `¶${term}`;

export const isTouched = (token: string) => token.startsWith("¶");

interface Atom extends Span {
  opensWord: boolean;
}

/** A name is compared as a run of Korean syllables and English words. */
function atomsOf(words: Span[]): Atom[] {
  return words.flatMap(({ key, start, end }) =>
    isKorean(key)
      ? [...key].map((key, at) => ({ key, start: start + at, end: start + at + 1, opensWord: !at }))
      : [{ key: singular(key), start, end, opensWord: true }]
  );
}

export class Glossary {
  #names = new Map<string, Name[]>();
  #prefixes = new Set<string>();

  constructor(private terms: Term[], private language: Language) {
    terms.forEach(({ en, ko }, term) => {
      for (const spelling of [...en, ...ko]) {
        const name = { term, spelling, preferred: spelling === en[0] || spelling === ko[0] };
        // 차원의 저주 is also typed 차원 저주, and "sum of squares" as "sum squares".
        for (const form of new Set([spelling, spelling.replace(/(..)의 |\b(of|the)\b/g, "$1 ")])) {
          this.#add(atomsOf(wordsOf(form)).map((atom) => atom.key).join(""), name);
        }
      }
    });
  }

  #add(key: string, name: Name) {
    const names = this.#names.get(key) ?? [];
    if (names.some(({ term }) => term === name.term)) return;
    this.#names.set(key, name.preferred ? [name, ...names] : [...names, name]);
    for (let length = 1; length <= key.length; length++) this.#prefixes.add(key.slice(0, length));
  }

  /** Each spelling, with the number of its term. */
  get spellings(): [string, number][] {
    return this.terms.flatMap(({ en, ko }, term) =>
      [...en, ...ko].map((spelling): [string, number] => [spelling, term])
    );
  }

  /** What the pages being searched call the term. */
  ownName(term: number): string {
    return this.terms[term][this.language][0];
  }

  /** Every mention, by where it starts and then longest first. */
  mentions(text: string, words = wordsOf(text)): Mention[] {
    const atoms = atomsOf(words), found: Mention[] = [];
    let covered = 0;
    atoms.forEach(({ start, opensWord }, first) => {
      const here: Mention[] = [];
      let key = "";
      for (let at = first; at < atoms.length; at++) {
        const { end } = atoms[at];
        if (at > first && atoms[at].opensWord) {
          const gap = text.slice(atoms[at - 1].end, atoms[at].start);
          if (!opensWord || !/^(['’]? ?|[-–./]| - )$/.test(gap)) break;
        }
        if (!this.#prefixes.has(key += atoms[at].key)) break;
        const names = this.#names.get(key);
        if (names) here.unshift({ names, start, end, nested: !opensWord });
      }
      for (const mention of here) {
        mention.nested ||= mention.end <= covered;
        covered = Math.max(covered, mention.end);
        found.push(mention);
      }
    });
    return found;
  }

  /** Tokens for the book's own text, which uses each word in one sense and writes MAP as MAP. */
  tokensOf(text: string, words: Span[]): Span[] {
    return this.mentions(text, words).flatMap(({ names, start, end, nested }) => {
      const written = text.slice(start, end);
      return names
        .filter(({ preferred }) => preferred || names.length === 1)
        .filter(({ spelling }) => !/^[A-Z]+$/.test(spelling) || written === spelling)
        .map(({ term, preferred }) => {
          // A short synonym, such as 편의, 위험 or λ, usually stands for something else.
          const isShort = written.length < 3 && !/^[A-Z]+$/.test(written);
          const doubtful = isShort && !preferred && this.terms[term].anchor;
          return { key: nested || doubtful ? touched(term) : named(term), start, end };
        });
    });
  }
}
