// "Check your answer": say what became of the reader's entry.
import { pageName } from "../reading/language.ts";
import { keep, recall } from "../reading/stored.ts";
import { say } from "../say.ts";
import { LONGEST } from "./entry.ts";
import type { Reason } from "./expression.ts";
import { judge, type Problem, type Verdict } from "./judge.ts";

const MESSAGES: Record<Exclude<Verdict["kind"], "unclear"> | Reason, [string, string]> = {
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
    "“{unit}” is not a unit that the question uses. Leave it out, or put * before a factor.",
    "‘{unit}’ 부분은 이 문제에서 쓰는 단위가 아니다. 단위는 빼고, 곱하는 값이라면 앞에 *를 쓰자.",
  ],
  "percent": ["If you mean a percentage, add the % sign.", "백분율이라면 % 기호를 붙이자."],
  "comma": [
    "That comma can be read in two ways. Leave it out, or use a point for decimals.",
    "쉼표는 두 가지로 읽힐 수 있다. 쉼표를 빼거나, 소수점이라면 마침표를 쓰자.",
  ],
  "syntax": [
    "Type one number or expression, such as 2/3, 0.667, 66.7% or ln(2).",
    "2/3, 0.667, 66.7%, ln(2)처럼 수나 식 하나를 입력하자.",
  ],
  "length": [`Type at most ${LONGEST} characters.`, `${LONGEST}자까지만 입력할 수 있다.`],
  "brackets": [
    "That can be read in two ways. Add brackets, as in 1/(2 pi), ln(2/3) or 2^(3^2).",
    "두 가지로 읽힐 수 있는 식이다. 1/(2 pi), ln(2/3), 2^(3^2)처럼 괄호를 넣자.",
  ],
  "unclosed": ["A bracket is not closed.", "닫히지 않은 괄호가 있다."],
  "equation": [
    "Type only the result, without the = sign and what comes before it.",
    "등호와 그 앞부분은 빼고 결과만 입력하자.",
  ],
  "base": [
    "Say which logarithm you mean: ln(8), log2(8) or log10(8).",
    "ln(8), log2(8), log10(8)처럼 로그의 밑을 밝히자.",
  ],
  "superscript": ["Type a power with ^, as in 2^3.", "거듭제곱은 2^3처럼 ^ 기호로 입력하자."],
  "undefined": [
    "That has no real value, or is too large. Look for a division by zero, or a function outside its domain.",
    "값이 실수가 아니거나 너무 크다. 0으로 나누었거나 함수의 정의역을 벗어나지 않았는지 살펴보자.",
  ],
};

function reading(value: number): string {
  const shown = Number.isSafeInteger(value) ? value : Number(value.toPrecision(7));
  return say(`Read as ${shown}`, `입력한 식의 값: ${shown}`).replace("-", "−");
}

function message(verdict: Verdict): string {
  const words = say(...MESSAGES[verdict.kind === "unclear" ? verdict.reason : verdict.kind]);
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
    const input = form.querySelector("input")!, name = `answer.${pageName()}.${form.id}`;
    const show = (verdict?: ReturnType<typeof judge>) => {
      const read = verdict?.read;
      form.querySelector(".answer-reading")!.textContent = read === undefined ? "" : reading(read);
      form.dataset.verdict = verdict?.kind ?? "";
      form.querySelector(".answer-verdict")!.textContent = verdict ? message(verdict) : "";
      for (const hint of form.querySelectorAll<HTMLElement>("[data-slip]")) {
        hint.hidden = !(verdict?.kind === "slip" && verdict.slip === hint.dataset.slip);
      }
    };
    const restore = () => {
      const typed = recall<string>(name) ?? input.value;
      if (typed !== input.value) show();
      input.value = typed;
    };
    restore();
    // Back may bring a page from memory, whose answer was since changed in the other language.
    addEventListener("pageshow", restore);
    form.addEventListener("input", () => {
      keep(name, input.value);
      show();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      show(judge(input.value, problemOf(form)));
    });
  }
}
