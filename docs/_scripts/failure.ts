import { say } from "./say.ts";

/**
 * A note that something could not be fetched, with a button if there is a way to `retry`.
 * It is announced when it is put into the page.
 */
export function failureNote(english: string, korean: string, retry?: () => void): HTMLElement {
  const note = document.createElement("p");
  note.className = "failure";
  note.setAttribute("role", "alert");
  note.textContent = say(english, korean);
  if (retry) {
    const button = document.createElement("button");
    button.textContent = say("Try again", "다시 시도");
    button.addEventListener("click", retry);
    note.append(" ", button);
  }
  return note;
}
