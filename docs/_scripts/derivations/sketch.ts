// A rough setting of a typed line, for before Python has loaded. Nothing is judged from it.

const COMMANDS = "alpha beta gamma delta epsilon eta theta lambda mu nu pi rho sigma tau phi psi " +
  "Gamma Delta Lambda Sigma Phi sum prod int ln log exp sin cos det min max partial nabla";
const CONNECTIVES = ["let", "if", "for", "where", "so", "and"];
const WORDS: Record<string, string> = {
  ...Object.fromEntries(COMMANDS.split(" ").map((word) => [word, `\\${word} `])),
  ...{ var: "\\operatorname{var}", Var: "\\operatorname{var}", inf: "\\infty " },
  ...{ cov: "\\operatorname{cov}", Cov: "\\operatorname{cov}" },
  ...Object.fromEntries(CONNECTIVES.map((word) => [word, `\\text{ ${word} }`])),
  ...{ ML: "\\mathrm{ML}", KL: "\\mathrm{KL}", sqrt: "\\surd " },
};
const SIGNS: Record<string, string> = {
  ...{ "**": "^", "<=": "\\le ", ">=": "\\ge ", "!=": "\\ne ", "~=": "\\approx " },
  ...{ "<=>": "\\iff ", "=>": "\\implies ", "*": "\\cdot ", "||": "\\|" },
};
const LAYOUT =
  /\\(?:begin|end)\{(?:align|equation|gather)\w*\*?\}|\\tag\{.*?\}|\\[[\]\\]|[$&]|#.*/g;

export function sketch(line: string): string {
  return line
    .replace(LAYOUT, " ")
    .replace(/\*\*|<=>|[<>!~]=|=>|\|\||[\^{]?\*/g, (sign) => SIGNS[sign] ?? sign)
    .replace(/_([i-n]{2})\b/g, "_{$1}")
    .replace(/\b([A-Za-z]+)_(hat|tilde)\b/g, "\\$2{$1}")
    .replace(/\bsqrt\(([^()]*)\)/g, "\\sqrt{$1}")
    .replace(/([\^_])(?:\(([^()]*)\)|(-?\d+|inf|[A-Z]{2,}))/g, "$1{$2$3}")
    .replace(/\\(?:text|operatorname|math[a-z]+) ?(?:\{.*?\}|.)|\\?[A-Za-z]+\[?/g, word)
    .trim();
}

function word(found: string): string {
  if (found === "E[") return "\\mathbb{E}[";
  const name = found.replace("[", "");
  return Object.hasOwn(WORDS, name) ? found.replace(name, WORDS[name]) : found;
}
