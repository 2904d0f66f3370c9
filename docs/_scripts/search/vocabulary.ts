// The words that the book and its glossary use, for finishing and mending what a reader types.

import { convertQwertyToAlphabet } from "es-hangul";
import SearchableMap from "minisearch/SearchableMap";
import { folded, stem, STOP_WORDS } from "./english.ts";
import { isKorean, keystrokes, withoutEnding } from "./korean.ts";
import { wordsOf } from "./words.ts";

interface Word {
  text: string;
  /** How likely a reader is to mean it. */
  weight: number;
}

// A glossary name is a likelier aim than a word that is merely frequent.
const NAME_WEIGHT = 20;

const keysFor = (text: string) => keystrokes(text.toLowerCase().replace(/[\s'’.-]/g, ""));
const LETTERS = "abcdefghijklmnopqrstuvwxyz", SAME_KEYS = convertQwertyToAlphabet(LETTERS);
const inOtherLayout = (keys: string) =>
  isKorean(keys)
    ? keys.replace(/./g, (key) => LETTERS[SAME_KEYS.indexOf(key)] ?? key)
    : convertQwertyToAlphabet(keys);

const likeliest = (words: Word[]) => words.sort((a, b) => b.weight - a.weight).map((w) => w.text);

export class Vocabulary {
  #byKeys = new SearchableMap<Word>();
  #stems = new Set<string>();

  /** How often the book uses each word as it stands, and the term behind each glossary name. */
  constructor(counts: Map<string, number>, names: Map<string, number>) {
    const all = new Map(counts);
    for (const { key } of [...names.keys()].flatMap(wordsOf)) all.set(key, all.get(key) ?? 1);
    for (const [word, count] of all) {
      const text = isKorean(word) ? withoutEnding(word) : word;
      this.#stems.add(isKorean(word) ? text : stem(word));
      if (text.length > 1 && !STOP_WORDS.has(text)) this.#add(text, count);
    }
    for (const [name, count] of names) this.#add(name, NAME_WEIGHT + count / 2).text = name;
  }

  #add(text: string, weight: number): Word {
    const word = this.#byKeys.fetch(keysFor(text), () => ({ text, weight: 0 }));
    word.weight += weight;
    return word;
  }

  has(word: string): boolean {
    return this.#stems.has(isKorean(word) ? word : stem(word));
  }

  /** Longer words and names that the keys pressed so far could be the start of. */
  completions(start: string): string[] {
    const keys = keysFor(start);
    const longer = [...this.#byKeys.atPrefix(keys)].filter(([key]) => key !== keys);
    return likeliest(longer.map(([, word]) => word));
  }

  /** The words that may be meant, allowing one slip of the finger or the wrong keyboard layout. */
  corrections(word: string): string[] {
    const keys = keysFor(word);
    if (keys.length < (isKorean(word) ? 6 : 4)) return [];
    const swaps = [...keys.slice(1)].map((next, at) =>
      keys.slice(0, at) + next + keys[at] + keys.slice(at + 2)
    );
    const near = [
      // A slip may also hide a British ending, as in "regularisaton".
      ...[keys, keys.replace(/is(?=[ae])/, "iz")].flatMap((k) => [...this.#byKeys.fuzzyGet(k, 1)])
        .map(([, [found]]) => found),
      ...swaps.flatMap((swap) => this.#byKeys.get(swap) ?? this.#byKeys.get(folded(swap)) ?? []),
    ];
    const retyped = this.#byKeys.get(inOtherLayout(isKorean(word) ? keys : word));
    return likeliest(near.length || !retyped ? near : [retyped]);
  }
}
