// Korean words. Text is indexed by pairs of syllables, so only a query needs its endings removed.

import { disassemble, removeLastCharacter } from "es-hangul";

const PARTICLES =
  `이 가 은 는 을 를 의 에 도 만 와 과 로 으로 에서 에게 부터 까지 보다 처럼 마다 란 이란
  라는 이라는 라고 이라고 나 이나 랑 이랑 하고 들 이다 인 일 임 이면 면 이고 이며 이라면 라면 인가 인가요
  일까 일까요 인지 인데 이지 입니다 입니까 이에요 예요 이야 야 요`;
const VERB_ENDINGS =
  `하다 한다 하는 하기 하면 하여 해서 하지 하나 하나요 하는가 하는지 하려면 한 할 함 해
  해요 해야 할까 할까요 한가 한가요 합니다 했다 되다 된다 되는 되면 되어 되기 되지 되나 되나요 되는가 되는지
  된 될 될까 됨 돼 적 적인 적으로 법`;
const anyOf = (words: string) =>
  words.trim().split(/\s+/).sort((a, b) => b.length - a.length).join("|");
const ENDING = new RegExp(`^(?:${anyOf(VERB_ENDINGS)})?(?:${anyOf(PARTICLES)}){0,2}$`);

const QUESTION_WORDS =
  `왜 어떻게 어떤 무엇 무슨 뭐 뭔가 뭔지 뭘 언제 어디 얼마나 이유 방법 뜻 의미 대해 대한
  대해서 관한 관련 설명 알려줘 알려주세요 것 거 건 수 때 및 또는 그리고 그 이 저 좀 있다 있는 있나 있나요
  있는가 있을까 있을 비숍 게 까닭 원리 진짜 정말 그냥`;
const EMPTY = new RegExp(`^(?:${anyOf(QUESTION_WORDS)})(.*)$`);

export const isKorean = (word: string) => /^[가-힣ㄱ-ㅣ]/.test(word);

/** Whether the text is nothing but particles, or an ending of 하다 or 되다. */
export const isEnding = (text: string) => ENDING.test(text);

export function isStopWord(word: string): boolean {
  const rest = EMPTY.exec(word)?.[1];
  return isEnding(word) || (rest !== undefined && isEnding(rest));
}

/** The word without its ending, if that leaves at least `shortest` syllables. */
export function withoutEnding(word: string, shortest = 2): string {
  for (let length = shortest; length < word.length; length++) {
    if (isEnding(word.slice(length))) return word.slice(0, length);
  }
  return word;
}

/** Every two neighbouring syllables; this is what finds 가능도 inside 최대가능도를. */
export function pairs(word: string): string[] {
  return word.length < 2 ? [word] : [...word.slice(1)].map((next, at) => word[at] + next);
}

/** What 나눈다, 나눌까 and 나누는 share: the first two syllables, less a final consonant. */
export function verbRoot(word: string): string {
  const hasFinal = (word.charCodeAt(1) - 0xac00) % 28 > 0;
  return "~" + (hasFinal ? removeLastCharacter(word.slice(0, 2)) : word.slice(0, 2));
}

export const looksLikeVerb = (word: string) => /.[다까요는면어아서지기고나가게야]$/.test(word);

/** The keys pressed to type the text. Each stage of composing a word is a prefix of these. */
export const keystrokes = (text: string) => disassemble(text);
