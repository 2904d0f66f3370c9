// What a query could mean: one or more readings, each a list of the things asked for.

import type { Kind } from "./book.ts";
import { stem, STOP_WORDS } from "./english.ts";
import { NAMES } from "./formulas.ts";
import { type Glossary, type Mention, named, touched } from "./glossary.ts";
import * as korean from "./korean.ts";
import { Loanwords } from "./loanwords.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { namesOf, wordsOf } from "./words.ts";

/** One way to satisfy a need: an entry that has all these tokens gets this much of the credit. */
export interface Option {
  tokens: string[];
  credit: number;
}

/** A word, a glossary term or a formula. An optional need helps an entry but is not missed. */
export interface Need {
  text: string;
  /** A formula has none. */
  options?: Option[];
  optional?: boolean;
}

export interface Reading {
  needs: Need[];
  likelihood: number;
}

export const MAX_LENGTH = 160;
const MAX_NEEDS = 12, MAX_READINGS = 5;
// In scipy.stats.beta, only the last name says what is wanted.
const PEER = /^((scipy|sklearn)\.\w+|stats)\.(?=\w)/;

// These say what sort of place is wanted, in words that the place itself may not use.
const INTENT = new Set(
  `derive derivation prove define definition formula equation example intuition difference between
  calculate compute work need figure plot graph picture exercise code python snippet
  유도 증명 정의 공식 수식 식 과정 예제 예시 차이 차이점 계산 개념 사용 필요 관계 그림 그래프 연습 문제 코드 파이썬`
    .split(/\s+/).map(stem),
);
export const isIntent = (word: string) => INTENT.has(stem(word)) || /^구[하한할해]/.test(word);

const KINDS_ASKED: [RegExp, Kind[]][] = [
  [/\b(figure|plot|graph|picture)s?\b|그림|그래프/i, ["figure", "explorer"]],
  [/\bexercises?\b|연습 ?문제/i, ["exercise"]],
  [/\b(code|python|snippet)\b|코드|파이썬/i, ["example", "api"]],
  [/\b(formula|equation)\b|공식|수식| 식/i, ["equation"]],
];

/** The kinds of entry that a query such as "overfitting plot" asks for. */
export function kindsAsked(query: string): Kind[] {
  return KINDS_ASKED.flatMap(([words, kinds]) => words.test(query) ? kinds : []);
}

/** Compose syllables, narrow full-width letters, and drop what cannot be seen. */
export function cleaned(query: string): string {
  return query.trimStart().slice(0, MAX_LENGTH).normalize("NFC")
    // NFKC alone would also flatten x² and turn a lone ㅅ into a letter that no keyboard types.
    .replace(/[^ㄱ-ㅣ²³¹⁰-₟ᵀ]+/g, (run) => run.normalize("NFKC"))
    .replace(
      /[\u1100-\u1112]/g,
      (c) => "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"[c.charCodeAt(0) - 0x1100],
    )
    .replace(/[\p{Cf}\p{Co}]/gu, "")
    .replace(/\s+/g, " ");
}

export class Interpreter {
  #loanwords: Loanwords;

  constructor(private glossary: Glossary, private vocabulary: Vocabulary) {
    this.#loanwords = new Loanwords(glossary.spellings.map(([name]) => name));
  }

  readings(query: string): Reading[] {
    const { prose, formulas } = this.#separate(this.#withPlainTerms(query));
    const unfinished = /[\p{L}_]$/u.test(prose) && query.endsWith(prose.split(" ").at(-1)!);
    const spellings = this.#spellings(this.#spaced(prose), unfinished);
    const respelt = this.#loanwords.respelt(prose, (word) => this.#isKnown(word));
    if (respelt !== prose) spellings.unshift([this.#mended(respelt), 2]);
    const readings = spellings.flatMap(([text, likelihood]) =>
      this.#meanings(text).map((needs, rank) => ({
        needs: [...formulas.map((text) => ({ text })), ...needs].slice(0, MAX_NEEDS),
        likelihood: likelihood * 0.98 ** rank,
      }))
    );
    return readings.filter(({ needs }) => needs.length).slice(0, MAX_READINGS);
  }

  /** The sign inside a term such as A/B test or t-분포 is no operator. */
  #withPlainTerms(query: string): string {
    const mentions = this.glossary.mentions(query);
    return query.replace(/\b[a-z][-/]/gi, (typed, at) => {
      const inTerm = mentions.some(({ start, end }) => start <= at && at + typed.length < end);
      return inTerm ? `${typed[0]} ` : typed;
    });
  }

  /** Take the formulas out. Letters, numbers and words like "log" join a formula beside them. */
  #separate(query: string): { prose: string; formulas: string[] } {
    const words: string[] = [], formulas: string[] = [];
    let run: string[] = [];
    const endRun = () => {
      const text = run.join(" ").replace(/[?.,]$/, "");
      const isMaths = /[^a-z\d\s.,'’]|\b(ln|log) \w\b/i.test(text) && /[\p{L}\d∑∫∏∇]/u.test(text);
      if (isMaths) formulas.push(text);
      else words.push(...run);
      run = [];
    };
    for (const chunk of query.match(/[가-힣ㄱ-ㅣ]+|[^\s가-힣ㄱ-ㅣ]+/g) ?? []) {
      if (isProse(chunk)) {
        endRun();
        words.push(chunk.replace(PEER, "").replace(/^(pb|prmlbook|np|numpy)\.(?=\w)|\b\(.*/g, ""));
      } else run.push(chunk);
    }
    endRun();
    return { prose: words.join(" "), formulas };
  }

  /** A half-typed word is parted from the term that it follows: 가우시안의엔틀. */
  #spaced(prose: string): string {
    const end = Math.max(...this.glossary.mentions(prose).map((mention) => mention.end));
    const rest = end > 0 ? prose.slice(end) : "";
    if (!/^[가-힣ㄱ-ㅣ]+$/.test(rest) || isStopWord(rest) || this.vocabulary.has(rest)) {
      return prose;
    }
    const cut = [2, 1, 0].find((length) =>
      length < rest.length && korean.isEnding(rest.slice(0, length)) &&
      this.vocabulary.completions(rest.slice(length)).length
    );
    return cut === undefined ? prose : `${prose.slice(0, end + cut)} ${rest.slice(cut)}`;
  }

  /** The text with its typing slips mended, and with its last word finished in likely ways. */
  #spellings(prose: string, unfinished: boolean): [string, number][] {
    const mended = this.#mended(prose);
    const words = prose.split(" "), last = words.at(-1)!;
    const endsInTerm = this.glossary.mentions(prose).some(({ start, end }) =>
      end === prose.length && start <= prose.length - last.length
    );
    if (!unfinished) return [[mended, 1]];

    // Try the longest tail first, so that "베이즈 저" becomes 베이즈 정리 and not 베이즈 저주.
    for (let count = Math.min(3, words.length); count > 0; count--) {
      const head = this.#mended(words.slice(0, -count).join(" "));
      const endings = this.vocabulary.completions(words.slice(-count).join(" ")).slice(0, 3);
      if (!endings.length || endsInTerm) continue;
      if (count === 1 && words.length > 1 && isStopWord(last)) break;
      const isWord = this.#isKnown(last);
      const best = count > 1 || !isWord ? 1 : 0.6;
      const finished = endings.map((
        ending,
        rank,
      ): [string, number] => [`${head} ${ending}`, best * 0.8 ** rank]);
      return [[mended, best < 1 ? 1 : 0.7], ...finished];
    }
    return [[mended, 1]];
  }

  #isKnown(word: string): boolean {
    const [name] = namesOf(word);
    return (name ? [name] : wordsOf(word)).every(({ key }) =>
      korean.isKorean(key)
        ? this.#pieces(key).every((piece) => this.vocabulary.has(piece))
        : this.vocabulary.has(key)
    );
  }

  #mended(text: string): string {
    return text.replace(/[a-z_]+|[가-힣ㄱ-ㅣ]+/gi, (word, at) => {
      if (isStopWord(word) || isIntent(word) || this.#isKnown(word)) return word;
      const isTerm = ({ start, end }: Mention) => !start && korean.isEnding(word.slice(end));
      if (this.glossary.mentions(word).some(isTerm)) return word;
      const bare = korean.withoutEnding(word);
      if (korean.looksLikeVerb(word) && bare === word) return word;
      const guesses = [word, bare].flatMap((form) => this.vocabulary.corrections(form));
      // Prefer one that completes a term: "bayes theorm" is not about a theory.
      const extendsTerm = (guess: string) =>
        this.glossary.mentions(text.slice(0, at) + guess + text.slice(at + word.length))
          .some(({ start, end }) => start <= at && end > at && end - start > guess.length);
      return guesses.slice(0, 5).find(extendsTerm) ?? guesses[0] ?? word;
    });
  }

  /** The needs in the text; twice over if it has a name with two meanings, such as 정규화. */
  #meanings(text: string): Need[][] {
    const mentions = this.glossary.mentions(text);
    const parts: Need[][] = [];
    let done = 0;
    const addWords = (end: number) => {
      const glued = done > 0 && korean.isKorean(text.slice(done));
      parts.push(...this.#wordNeeds(text.slice(done, end), glued).map((need) => [need]));
    };
    for (const name of namesOf(text)) {
      const isTerm = mentions.some(({ start, end }) => start === name.start && end === name.end);
      if (isTerm || !this.vocabulary.has(name.key)) continue;
      parts.push([{ text: name.key, options: [{ tokens: [name.key], credit: 1 }] }]);
      text = text.slice(0, name.start) + " ".repeat(name.key.length) + text.slice(name.end);
    }
    for (const mention of mentions) {
      if (mention.start < done || text[mention.start] === " ") continue;
      addWords(mention.start);
      const typed = text.slice(mention.start, mention.end);
      parts.push(
        mention.names.map(({ term }) => this.#termNeed(term, typed, mention.names.length)),
      );
      done = mention.end;
    }
    addWords(text.length);
    const count = Math.max(1, ...parts.map((meanings) => meanings.length));
    return Array.from({ length: count }, (_, n) => parts.map((part) => part[n] ?? part[0]));
  }

  #termNeed(term: number, typed: string, meanings: number): Need {
    const own = this.glossary.ownName(term);
    const options = [
      { tokens: [named(term)], credit: 1 },
      { tokens: [touched(term)], credit: 0.4 },
      { tokens: plainTokens(own), credit: 0.4 },
      ...(meanings > 1 ? [] : [{ tokens: plainTokens(typed), credit: 0.4 }]),
      // A page on covariance is better than nothing for "covariance matrix".
      ...this.glossary.mentions(own).map(({ names }) => (
        { tokens: [named(names[0].term)], credit: 0.15 }
      )),
    ];
    return { text: typed, options: options.filter(({ tokens }) => tokens.length) };
  }

  /** `glued` says that the text carries on from a term, and so may begin with its particle. */
  #wordNeeds(text: string, glued: boolean): Need[] {
    return wordsOf(text).flatMap(({ key, start, end }, at) => {
      if (isStopWord(key) || /^[a-z\d]$/.test(key)) return [];
      if (!korean.isKorean(key)) {
        const options = [{ tokens: [stem(key)], credit: 1 }];
        return [{ text: text.slice(start, end), options, optional: isIntent(key) }];
      }
      return this.#pieces(key, glued && at === 0).map((piece) => {
        const options = [{ tokens: korean.pairs(piece), credit: 1 }];
        if (korean.looksLikeVerb(key) && piece.length > 1) {
          options.push({ tokens: [korean.verbRoot(piece)], credit: 0.7 });
        }
        const short = korean.withoutEnding(piece, 1);
        if (short.length === 1 && piece.length > 1) options.push({ tokens: [short], credit: 0.5 });
        return { text: piece, options, optional: isIntent(piece) };
      });
    });
  }

  /** Cut Korean typed without spaces into the book's words, dropping the particles between. */
  #pieces(word: string, afterWord = false): string[] {
    word = word.replace(/[ㄱ-ㅣ]/g, "");
    if (!word || korean.isStopWord(word)) return [];
    const bare = korean.withoutEnding(word);
    if (this.vocabulary.has(bare)) return [bare];
    for (let length = word.length - 1; length > 1; length--) {
      const head = word.slice(0, length);
      if (this.vocabulary.has(head) && !korean.isEnding(head)) {
        const rest = this.#pieces(word.slice(length), true);
        return korean.isStopWord(head) ? rest : [head, ...rest];
      }
    }
    for (let length = Math.min(3, word.length - 1); length > 0; length--) {
      const head = word.slice(0, length);
      if (afterWord ? korean.isStopWord(head) : head === "왜") {
        return this.#pieces(word.slice(length), true);
      }
    }
    return afterWord && word.length === 1 && !isIntent(word) ? [] : [bare];
  }
}

export function isStopWord(word: string): boolean {
  return korean.isKorean(word) ? korean.isStopWord(word) : STOP_WORDS.has(word.toLowerCase());
}

/** Whether a stretch without spaces is a word or a name in code, and not mathematics. */
function isProse(chunk: string): boolean {
  if (korean.isKorean(chunk) || PEER.test(chunk)) return true;
  const word = chunk.replace(/^[("“‘'`]+|[)"”’'`?!.,:;]+$/g, "");
  const head = /^(?:[a-z]+\.)*([a-z]+)/i.exec(word)?.[1] ?? "";
  if (NAMES.has(head) && !/^\w+[-_](?!ml|map)[a-z]{2}/i.test(word)) return false; // not log-odds
  if (/^[a-z][\w.]*(_|\.)[a-z_]{3,}\(/i.test(word) && head.length > 1) return true; // a call
  if (/^[a-z]{2,}(\.\w+)*_\w*$/i.test(word)) return true; // fit_bayesian
  return /^[\p{sc=Latin}\d]+([-–.'’/][\p{sc=Latin}\d]+)*-?$/u.test(word) &&
    /[a-z]{2}|^i\.i|^r\.v/i.test(word);
}

function plainTokens(text: string): string[] {
  return wordsOf(text).flatMap(({ key }) => {
    if (korean.isKorean(key)) return korean.pairs(key);
    return STOP_WORDS.has(key) || key.length < 2 ? [] : [stem(key)];
  });
}
