// "Check your answer": say what became of the reader's entry.
import { say } from "../say.ts";
import { judge, type Problem, type Verdict } from "./judge.ts";

const MESSAGES: Record<Verdict["kind"], [string, string]> = {
  "right": ["Correct.", "정답이다."],
  "slip": [
    "Not quite. That number comes from a common slip.",
    "아쉽다. 흔한 실수에서 나오는 값이다.",
  ],
  "wrong": [
    "Not yet. Try again, or unfold the answer.",
    "틀렸다. 다시 풀어 보거나 정답을 펼쳐 보자.",
  ],
  "close": [
    "Close, but not right. Keep more digits as you work, and round only at the end.",
    "가깝지만 정답은 아니다. 중간 계산은 자릿수를 넉넉히 두고 마지막에만 반올림하자.",
  ],
  "more-digits": [
    "That is too rough to tell. Give more digits, or a fraction.",
    "자릿수가 모자라 판단할 수 없다. 더 자세히 쓰거나 분수로 입력하자.",
  ],
  "more-decimals": [
    "Give as many decimal places as the question asks for.",
    "문제에서 요구한 소수 자리까지 입력하자.",
  ],
  "unrounded": [
    "Not quite. This answer needs no rounding: give all its digits, or a fraction.",
    "정답은 아니다. 반올림하지 말고 끝자리까지 쓰거나 분수로 입력하자.",
  ],
  "unit": [
    "“{unit}” is not a unit that the question uses. Type the number alone.",
    "‘{unit}’ 부분은 이 문제에서 쓰는 단위가 아니다. 수만 입력하자.",
  ],
  "percent": ["If you mean a percentage, add the % sign.", "백분율이라면 % 기호를 붙이자."],
  "comma": [
    "That comma can be read in two ways. Leave it out, or use a point for decimals.",
    "쉼표는 두 가지로 읽힐 수 있다. 쉼표를 빼거나, 소수점이라면 마침표를 쓰자.",
  ],
  "unclear": [
    "Type one number, such as 2/3, 0.667 or 66.7%. Work out any expression first.",
    "2/3, 0.667, 66.7%처럼 수 하나만 입력하자. 식은 계산한 값으로 쓴다.",
  ],
};

function message(verdict: Verdict): string {
  const words = say(...MESSAGES[verdict.kind]);
  return verdict.kind === "unit" ? words.replace("{unit}", verdict.unit) : words;
}

function problemOf(form: HTMLFormElement): Problem {
  return {
    values: JSON.parse(form.dataset.values!),
    question: form.querySelector("p")!.textContent,
    decimals: Number(form.dataset.decimals ?? 0),
  };
}

export function setUpAnswerChecks(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>(".answer-check")) {
    const show = (verdict?: Verdict) => {
      form.dataset.verdict = verdict?.kind ?? "";
      form.querySelector(".answer-verdict")!.textContent = verdict ? message(verdict) : "";
      for (const hint of form.querySelectorAll<HTMLElement>("[data-slip]")) {
        hint.hidden = !(verdict?.kind === "slip" && verdict.slip === hint.dataset.slip);
      }
    };
    form.addEventListener("input", () => show());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      show(judge(form.querySelector("input")!.value, problemOf(form)));
    });
  }
}
