// English terms spelt by ear in Hangul, such as 디시전 바운더리. The vowels of such spellings vary
// from writer to writer, so only the consonants are compared, and those roughly.

import { singular } from "./english.ts";
import { withoutEnding } from "./korean.ts";

// The sound of each first and last consonant of a syllable, in Unicode's order.
const FIRST = "KKNTTLMPPSS-SSSKTP-", LAST = "-K??N??TL???????MP?T?N??????";

const SPELLINGS: [RegExp, string][] = [
  [/n[cg](?![aeiouylr])/g, "N"],
  [/x/g, "KS"],
  [/[cs]h|t(?=i[aou]|u[ar])|[cg](?=[eiy])|[jsz]/g, "S"],
  [/ph|[bfpv]/g, "P"],
  [/[dt]/g, "T"],
  [/g(?!h)|[ckq]/g, "K"],
  [/l|r(?=[aeiouy])/g, "L"],
  [/m/g, "M"],
  [/n/g, "N"],
];

// With fewer consonants than this, Korean words sound like English ones by chance.
const SHORTEST = 4;

export class Loanwords {
  #names = new Map<string, string>();

  constructor(names: string[]) {
    for (const name of names.filter((name) => /^[A-Z]?[a-z][\w' -]+$/.test(name))) {
      const sound = soundOfEnglish(name);
      if (sound.length >= SHORTEST && !this.#names.has(sound)) this.#names.set(sound, name);
    }
  }

  /** The text with each such term in English. One made wholly of known words is left alone. */
  respelt(text: string, isKnown: (word: string) => boolean): string {
    const words = text.split(" ");
    for (let at = 0; at < words.length; at++) {
      for (let count = Math.min(4, words.length - at); count > 0; count--) {
        const run = words.slice(at, at + count), typed = run.join("");
        if (!/^[가-힣]+$/.test(typed)) continue;
        const name = this.#names.get(soundOfHangul(typed)) ??
          this.#names.get(soundOfHangul(withoutEnding(typed)));
        if (!name || run.every(isKnown)) continue;
        words.splice(at, count, name);
        break;
      }
    }
    return words.join(" ");
  }
}

function soundOfHangul(word: string): string {
  const codes = [...word].map((syllable) => syllable.charCodeAt(0) - 0xac00);
  return consonants(codes.map((code) => FIRST[Math.floor(code / 588)] + LAST[code % 28]).join(""));
}

function soundOfEnglish(name: string): string {
  const spelt = name.toLowerCase().replace(/\w+$/, singular);
  return consonants(SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), spelt));
}

const consonants = (sounds: string) => sounds.replace(/[^A-Z?]/g, "").replace(/(.)\1+/g, "$1");
