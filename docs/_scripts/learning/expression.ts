// Work out arithmetic as people type it, in plain text or LaTeX. Where readers disagree on the
// order of operations, as in 1/2pi, ask for brackets.

export type Reason =
  | "syntax"
  | "length"
  | "brackets"
  | "base"
  | "superscript"
  | "undefined"
  | "unclosed"
  | "equation";

export class Unreadable extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

const FUNCTIONS: Record<string, (x: number) => number> = {
  "ln": Math.log,
  "exp": Math.exp,
  "sqrt": Math.sqrt,
  "√": Math.sqrt,
  "sin": Math.sin,
  "cos": Math.cos,
};
const NUMBER = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/;
const FUNCTION = new RegExp(`^(${Object.keys(FUNCTIONS).join("|")}|log)`);
/** What may follow a factor with no sign between. A number may not: 1 2/3 is no product. */
const FACTOR = new RegExp(`${FUNCTION.source}|^([({π]|frac|binom|(pi|e)(?![a-z]))`);

function finite(value: number): number {
  if (!Number.isFinite(value)) throw new Unreadable("undefined");
  return value;
}

function factorial(n: number): number {
  if (!Number.isInteger(n) || n < 0 || n > 170) throw new Unreadable("undefined");
  return n ? n * factorial(n - 1) : 1;
}

function binomial(n: number, k: number): number {
  if (![n, k].every(Number.isSafeInteger) || k < 0 || k > n) throw new Unreadable("undefined");
  let value = 1;
  for (let i = 0; i < Math.min(k, n - k); i++) value = finite(value * (n - i) / (i + 1));
  return value;
}

/** Recursive descent. Each method reads from the start of `rest`, and returns the value. */
class Parser {
  constructor(public rest: string) {}

  #take(pattern: RegExp): string | undefined {
    const found = pattern.exec(this.rest)?.[0];
    if (found) this.rest = this.rest.slice(found.length).trimStart();
    return found;
  }

  #refuse(...patterns: RegExp[]): void {
    if (patterns.some((pattern) => pattern.test(this.rest))) throw new Unreadable("brackets");
  }

  sum(): number {
    let value = this.#product();
    while (/^[+-]/.test(this.rest)) value += this.#signed(() => this.#product());
    return finite(value);
  }

  #product(): number {
    let value = this.#signed(() => this.#power());
    while (true) {
      if (this.#take(/^\//)) {
        value /= this.#signed(() => this.#power());
        this.#refuse(FACTOR, /^\//);
      } else if (this.#take(/^\*/) || FACTOR.test(this.rest)) {
        value *= this.#signed(() => this.#power());
      } else return value;
    }
  }

  #signed(read: () => number): number {
    return finite(this.#take(/^[+-]/) === "-" ? -read() : read());
  }

  #power(): number {
    const base = this.#postfix();
    if (!this.#take(/^\^/)) return base;
    const bracketed = /^[({]/.test(this.rest);
    const exponent = this.#signed(() => this.#postfix());
    this.#refuse(/^\^/);
    if (!bracketed && !FUNCTION.test(this.rest)) this.#refuse(FACTOR);
    return base ** exponent;
  }

  #postfix(): number {
    const value = this.#atom();
    if (this.#take(/^!/)) return factorial(value);
    return this.#take(/^%/) ? value / 100 : value;
  }

  #atom(): number {
    if (this.#take(/^\(/)) return this.#closedBy(/^\)/);
    if (this.#take(/^\{/)) return this.#closedBy(/^\}/);
    if (this.#take(/^(π|pi(?![a-z]))/)) return Math.PI;
    if (this.#take(/^e(?![a-z])/)) return Math.E;
    if (this.#take(/^frac/)) return finite(this.#texArgument() / this.#texArgument());
    if (this.#take(/^binom/)) return binomial(this.#texArgument(), this.#texArgument());
    const name = this.#take(FUNCTION);
    if (name) return finite(name === "log" ? this.#logarithm() : this.#apply(name));
    const number = this.#take(NUMBER);
    if (!number) throw new Unreadable("syntax");
    this.#refuse(/^frac/); // a mixed number, or a product
    return Number(number);
  }

  #closedBy(bracket: RegExp): number {
    const value = this.sum();
    if (!this.#take(bracket)) throw new Unreadable(this.rest ? "syntax" : "unclosed");
    return value;
  }

  #texArgument(): number {
    return Number(this.#take(/^\d/) ?? this.#atom());
  }

  #apply(name: string): number {
    return FUNCTIONS[name](this.#argument(name));
  }

  #logarithm(): number {
    if (!this.#take(/^_/)) throw new Unreadable("base");
    const base = this.#atom();
    return Math.log(this.#argument("log")) / finite(Math.log(base));
  }

  /** Without brackets, ln 2 / ln 3 and √2/2 are clear, but ln 2/3 and √2π are not. */
  #argument(name: string): number {
    if (/^[({]/.test(this.rest)) return this.#atom();
    const value = this.#power();
    if (!FUNCTION.test(this.rest.replace(/^[*/] ?/, ""))) {
      this.#refuse(FACTOR);
      if (name !== "√") this.#refuse(/^[*/]/);
    }
    return value;
  }
}

/** The value of the expression that starts a lower-case text, and the text after it. */
export function evaluate(text: string): { value: number; rest: string } {
  const plain = text
    .replace(/\\(left|right|[,;! ])|\$/g, " ")
    .replace(/\*\*/g, "^")
    .replace(/\\(times|cdot)|[×·⋅∗]|x(?= ?[\d(])/g, "*")
    .replace(/\\div/g, "/")
    .replace(/\\[dt](frac|binom)/g, " $1")
    // In Python, log with no base is the natural one.
    .replace(/\b(np|numpy|math)\.log(?= ?\()/g, "ln")
    .replace(/\b(np|numpy|math)\./g, "")
    .replace(/\\/g, " ")
    .replace(/log(2|10)(?= ?[({]| [\d.])/g, "log_{$1}");
  const parser = new Parser(plain.replace(/ +/g, " ").trim());
  return { value: parser.sum(), rest: parser.rest };
}
