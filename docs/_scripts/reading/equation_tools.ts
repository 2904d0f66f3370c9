// Buttons beside each equation that copy its LaTeX or its address, or report an error in it.
import { say } from "../say.ts";
import { reportLink } from "./report.ts";

function copyButton(name: string, label: string, text: () => string): HTMLButtonElement {
  const button = document.createElement("button");
  button.dataset.copy = name;
  button.textContent = label;
  // Material copies this attribute and confirms it, as it does for code.
  button.dataset.clipboardText = "";
  button.addEventListener("click", () => (button.dataset.clipboardText = text()));
  return button;
}

export function setUpEquationTools(): void {
  for (const equation of document.querySelectorAll<HTMLElement>(".equation")) {
    const tex = equation.querySelector<HTMLElement>(".formula")!.dataset.tex!;
    const address = () => new URL(`#${equation.id}`, location.href).href;
    const tools = document.createElement("span");
    tools.className = "equation-tools";
    tools.append(
      copyButton("latex", say("Copy LaTeX", "LaTeX 복사"), () => tex),
      copyButton("link", say("Copy link", "링크 복사"), address),
      reportLink(equation.id) ?? "",
    );
    equation.querySelector(".equation-margin")!.append(tools);
    // A touch screen has no hover: a tap on the formula focuses it and shows the buttons.
    equation.tabIndex = -1;
  }
}
