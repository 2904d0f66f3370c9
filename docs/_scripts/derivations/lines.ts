// One row for each line of a derivation: how it was read and, once checked, its verdict.
import { say } from "../say.ts";
import { code, maths, prose } from "./typeset.ts";

export interface Reading {
  line: number;
  tex: string | null;
}

/** As bookkit/derivations/checking.py gives it. */
export interface Verdict extends Reading {
  verdict: "true" | "false" | "unread";
  message: string;
  /** Where the fault is, in code points of the line. */
  span: [number, number] | null;
  given: [string, string][];
  sides: [string, string][];
  reached: number[];
  defines: boolean;
}

function part(name: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement("div");
  element.className = `line-${name}`;
  element.append(...content);
  return element;
}

/** Wide maths scrolls inside its row, so the keyboard must be able to reach it. */
function formula(...content: Node[]): HTMLElement {
  return Object.assign(part("formula", ...content), { tabIndex: 0 });
}

export function readRow({ line, tex }: Reading, typed: string): HTMLElement {
  const row = document.createElement("li");
  row.append(part("number", String(line)), formula(tex ? maths(tex, typed) : code(typed)));
  return row;
}

function verdictName({ verdict, defines }: Verdict): string {
  if (verdict === "unread") return say("? Not checked", "? 검사하지 못함");
  if (verdict === "false") return say("✗ False", "✗ 거짓");
  return defines ? say("≔ New name", "≔ 새 이름") : "✓";
}

function marked(typed: string, [start, end]: [number, number]): HTMLElement {
  const points = [...typed], shown = code(points.slice(0, start).join(""));
  const mark = document.createElement("mark");
  mark.textContent = points.slice(start, end).join("");
  shown.append(mark, points.slice(end).join(""));
  return shown;
}

function values(title: string, pairs: [string, string][]): HTMLElement[] {
  const rows = pairs.map(([name, value]) => formula(maths(`${name} = ${value}`)));
  return rows.length ? [part("values", part("title", title), ...rows)] : [];
}

export function verdictRow(verdict: Verdict, typed: string): HTMLElement {
  const row = readRow(verdict, typed);
  row.dataset.verdict = verdict.verdict;
  row.classList.toggle("defines", verdict.defines);
  if (verdict.span) {
    const place = marked(typed, verdict.span);
    if (verdict.tex) row.append(part("place", place));
    else row.querySelector(".line-formula")!.replaceChildren(place);
  }
  const name = Object.assign(document.createElement("b"), { textContent: verdictName(verdict) });
  row.append(
    part("message", name, " ", ...prose(verdict.message)),
    ...values(say("The case", "경우"), verdict.given),
    ...values(say("The two sides there", "이때 양변의 값"), verdict.sides),
  );
  return row;
}

/** What the lines come to, taken together. */
export function conclusion(verdicts: Verdict[], goals: number): string {
  const lines = (wanted: string) => {
    const found = verdicts.filter(({ verdict }) => verdict === wanted).map(({ line }) => line);
    const list = found.join(", ");
    return list && say(`${found.length > 1 ? "lines" : "line"} ${list}`, `${list}행`);
  };
  const reached = new Set(verdicts.flatMap((verdict) => verdict.reached)).size;
  const [wrong, unread] = [lines("false"), lines("unread")];
  const progress = [
    say("The goal has not been reached yet.", "아직 목표에 도달하지 않았다."),
    say(
      `You have reached ${reached} of the ${goals} goals.`,
      `목표 ${goals}개 가운데 ${reached}개에 도달했다.`,
    ),
    say(
      `You have reached ${goals > 1 ? "every" : "the"} goal. ` +
        "The steps to it held in every case tried, which is evidence and not a proof.",
      "목표에 도달했다. 목표까지의 단계가 시험한 모든 경우에서 성립했다는 뜻이며, 증명은 아니다.",
    ),
  ][reached === goals ? 2 : Math.min(reached, 1)];
  return [
    wrong && say(`False: ${wrong}.`, `거짓: ${wrong}.`),
    unread && say(`Not checked: ${unread}.`, `검사하지 못함: ${unread}.`),
    progress,
  ].filter(Boolean).join(" ");
}
