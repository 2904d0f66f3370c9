/** The words for the language of the page. */
export function say(english: string, korean: string): string {
  return document.documentElement.lang === "ko" ? korean : english;
}
