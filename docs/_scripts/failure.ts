import { say } from "./say.ts";

/** A note that something could not be fetched. It is announced when it is put into the page. */
export function failureNote(english: string, korean: string): HTMLElement {
  const note = document.createElement("p");
  note.className = "failure";
  note.setAttribute("role", "alert");
  note.textContent = say(english, korean);
  return note;
}
