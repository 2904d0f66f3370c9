// TeX as a line of readable text, for excerpts and for matching. It accepts anything, since a
// reader's half-typed formula comes through here too.

/** Private-use characters that enclose a subscript or superscript. */
export const SUB = "\ue000", END_SUB = "\ue001", SUP = "\ue002", END_SUP = "\ue003";

function table(pairs: string): Map<string, string> {
  return new Map(pairs.trim().split(/\s+/).map((pair) => pair.split(":") as [string, string]));
}

export const GREEK = table(`
  alpha:α beta:β gamma:γ delta:δ epsilon:ε zeta:ζ eta:η theta:θ kappa:κ lambda:λ mu:μ nu:ν xi:ξ
  pi:π rho:ρ sigma:σ tau:τ phi:φ chi:χ psi:ψ omega:ω
  Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω`);

const SYMBOLS = table(`
  varepsilon:ε varphi:φ ell:ℓ sum:∑ prod:∏ int:∫ iint:∬ partial:∂ nabla:∇ infty:∞ star:* ast:*
  top:T intercal:T prime:′ mid:| vert:| lvert:| rvert:| Vert:‖ lVert:‖ rVert:‖ |:‖ {:{ }:} %:% _:_
  lbrace:{ rbrace:} langle:⟨ rangle:⟩ lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ dots:… ldots:… cdots:…
  vdots:… ddots:… circ:∘ forall:∀ emptyset:∅ checkmark:✓ neg:¬`);

const OPERATORS = table(`
  le:≤ leq:≤ leqslant:≤ ge:≥ geq:≥ geqslant:≥ ne:≠ neq:≠ ll:≪ gg:≫ lt:< gt:> approx:≈ simeq:≈
  sim:∼ equiv:≡ propto:∝ in:∈ notin:∉ subset:⊂ subseteq:⊆ cup:∪ cap:∩ perp:⊥ times:× cdot:· pm:±
  mp:∓ to:→ rightarrow:→ leftarrow:← mapsto:↦ Rightarrow:⇒ implies:⇒ Longrightarrow:⇒ iff:⇔
  Leftrightarrow:⇔ Longleftrightarrow:⇔ longrightarrow:→ =:= <:< >:> +:+ -:−`);

const ACCENTS = table(`
  hat:\u0302 widehat:\u0302 tilde:\u0303 widetilde:\u0303 bar:\u0304 overline:\u0304`);

const FUNCTIONS = /^(ln|log|exp|sin|cos|tan|tanh|det|max|min|lim|arg|sup|inf|Pr)$/;
const SPACES = /^([,;: ]|q?quad)$/;
const WORDS = /^(text(rm|it|bf|tt)?|mbox)$/;
const UNSEEN = /^(begin|end|tag|label|[hv]?phantom|hspace|color)$/;
const TOKEN = /\\[a-zA-Z]+|\\.|\s+|./gsu;

export function readable(tex: string): string {
  const tokens = tex.replace(/\\\\\[[^\]]*\]|\\(left|right)\./g, " ").match(TOKEN) ?? [];
  return new Reader(tokens).sequence()
    .replace(/[∑∏∫](\ue000[^\ue001]*\ue001|\ue002[^\ue003]*\ue003|[²³])+/g, "$& ")
    .replace(/\s+/g, " ")
    .replace(/(^ ?|[([{=≈≤≥<>∝,] ?)([−+]) /g, "$1$2") // a sign, not a subtraction
    .replace(/([([{]) | (?=[)\]},;\ue000\ue002²³⁻])/g, "$1")
    .replace(/[,;]+ ?(?=[=≈≤≥<>∝+;]|− |$)/g, " ")
    .replace(/ +/g, " ")
    .replace(/^[; ]+| $/g, "");
}

/** Prose with its `$maths$` made readable. */
export function readableProse(text: string): string {
  return text.replace(/\$([^$]*)\$/g, (_, tex) => readable(tex));
}

class Reader {
  #at = 0;

  constructor(private tokens: string[]) {}

  /** Everything up to the end of the group that is open. */
  sequence(): string {
    let text = "";
    while (this.#at < this.tokens.length && this.tokens[this.#at] !== "}") text += this.#next();
    this.#at++;
    return text;
  }

  #next(): string {
    const token = this.tokens[this.#at++] ?? "";
    if (token === "{") return this.sequence();
    if (token === "_") return SUB + this.#argument().replaceAll(" ", "") + END_SUB;
    if (token === "^") return superscript(this.#argument().replaceAll(" ", ""));
    if (token.startsWith("\\")) return this.#command(token.slice(1));
    if (OPERATORS.has(token)) return ` ${OPERATORS.get(token)} `;
    return { ",": ", ", "'": "′", "&": " ", "~": " " }[token] ?? token.trim();
  }

  #argument(): string {
    while (this.tokens[this.#at]?.trim() === "") this.#at++;
    return this.#next().trim();
  }

  #command(name: string): string {
    if (name === "\\") return "; ";
    if (OPERATORS.has(name)) return ` ${OPERATORS.get(name)} `;
    if (ACCENTS.has(name)) return (this.#argument() + ACCENTS.get(name)).normalize();
    if (FUNCTIONS.test(name)) return this.#function(name);
    if (SPACES.test(name)) return " ";
    if (WORDS.test(name)) return this.#words();
    if (UNSEEN.test(name)) return this.#argument().slice(0, 0);
    if (/^[dt]?frac$/.test(name)) return this.#fraction();
    if (/^[dt]?binom$/.test(name)) return `C(${this.#argument()}, ${this.#argument()})`;
    if (name === "sqrt") return "√" + bracketed(this.#argument(), /^.$|^[\d.]+$/u);
    // What is left sets a font or a size, and its argument follows as ordinary text.
    return GREEK.get(name) ?? SYMBOLS.get(name) ?? "";
  }

  #function(name: string): string {
    const next = this.tokens.slice(this.#at, this.#at + 2).find((token) => token.trim()) ?? "";
    if (/frac$/.test(next)) return ` ${name}(${this.#argument()})`;
    return /^([([_^]|\\left|\\big\w*|\\\{)$/.test(next) ? ` ${name}` : ` ${name} `;
  }

  #fraction(): string {
    const [top, bottom] = [this.#argument(), this.#argument()];
    const oneFactor = /^(\d+|[d∂]?[^\s\d](\ue000[^\ue001]*\ue001|[²³!]|[([][^()[\]]*[)\]])*)$/u;
    const oneTerm = { test: (text: string) => !/ [+−] /.test(text.replace(/\([^()]*\)/g, "")) };
    return ` ${bracketed(top, oneTerm)}/${bracketed(bottom, oneFactor)} `;
  }

  /** The argument of `\text`, with its spaces kept. After `&&` it is a reason, set in brackets. */
  #words(): string {
    const before = this.tokens.slice(Math.max(0, this.#at - 4), this.#at).join("");
    let text = "";
    if (this.tokens[this.#at] !== "{") return text;
    for (this.#at++; this.#at < this.tokens.length && this.tokens[this.#at] !== "}";) {
      const token = this.tokens[this.#at];
      const isMaths = /^[\\{^_]/.test(token);
      text += isMaths ? this.#next() : token.replace("$", "");
      if (!isMaths) this.#at++;
    }
    this.#at++;
    return before.includes("&&") ? ` 〔${text}〕` : text;
  }
}

function bracketed(text: string, canStandAlone: Pick<RegExp, "test">): string {
  return canStandAlone.test(text) ? text : `(${text})`;
}

function superscript(text: string): string {
  const short = { "2": "²", "3": "³", "−1": "⁻¹", "*": "*", "′": "′" }[text];
  return typeof short === "string" ? short : SUP + text + END_SUP;
}
