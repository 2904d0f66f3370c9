// Sets maths in the browser. KaTeX trusts no command that could make a link or load a file.
import type Katex from "katex";
import { loadScript } from "../reading/load_script.ts";

declare const katex: typeof Katex | undefined;

/** Until it has arrived, and if it never does, maths is shown as text. */
export function loadTypesetter(): Promise<void> {
  return loadScript("assets/katex.js").catch(() => {});
}

export function code(text: string): HTMLElement {
  return Object.assign(document.createElement("code"), { textContent: text });
}

export function maths(tex: string, otherwise = tex): HTMLElement {
  const span = document.createElement("span");
  try {
    katex!.render(`\\displaystyle ${tex}`, span, { strict: false, maxSize: 4, maxExpand: 200 });
    return span;
  } catch {
    return code(otherwise);
  }
}

/** Words with maths between dollar signs. */
export function prose(text: string): (Node | string)[] {
  return text.split("$").map((part, at) => at % 2 ? maths(`\\textstyle ${part}`, part) : part);
}
