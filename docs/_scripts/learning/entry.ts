// Read a number or an expression as people type it.
import { evaluate, Unreadable } from "./expression.ts";

export interface Entry {
  value: number;
  /** How far a number may lie from the value and still round to it. */
  rounding: number;
  digits: number;
  percent: boolean;
  /** 1,609 is a thousand and more to some readers, and less than two to others. */
  ambiguous: boolean;
  /** The words after the number, such as "bits". */
  unit: string;
  /** Whether the value had to be worked out. */
  expression: boolean;
}

type Reading = Pick<Entry, "value" | "rounding" | "digits">;

export const LONGEST = 120;
const EXACT = { rounding: 0, digits: Infinity };
const DECIMAL = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;

function readDecimal(text: string): Reading | null {
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text);
  const plain = grouped ? text.replaceAll(",", "") : text.replace(",", ".");
  const match = DECIMAL.exec(plain);
  if (!match) return null;
  const [, whole, decimals = "", exponent = "0"] = match;
  return {
    value: Number(plain),
    rounding: 0.5 * 10 ** (Number(exponent) - decimals.length),
    digits: (whole + decimals).replace(/^0+/, "").length,
  };
}

function readFraction(text: string): Reading | null {
  const parts = text.split(/ ?\/ ?/).map(readDecimal);
  const [top, bottom] = parts;
  if (!top || parts.length > 2 || bottom === null) return null;
  return bottom ? { value: top.value / bottom.value, ...EXACT } : top;
}

/** Normalising would read 2³ as 23. The space keeps 2²3 from becoming 2^23. */
function withCarets(typed: string): string {
  return typed.replace(/([⁰¹²³⁴-⁻]+)(\s*[!！%％])?/g, (_, power, postfix) => {
    if (postfix || !/^[⁺⁻]?[⁰¹²³⁴-⁹]+$/.test(power)) throw new Unreadable("superscript");
    return `^${power} `;
  });
}

function tidy(typed: string): string {
  return typed
    .replace(/[₀-₉]+/g, "_{$&}") // normalising would read log₂8 as log28
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2") // and 1½ as 11/2
    .replace(/([¼-¾⅐-⅞])(\d)/g, "$1 $2")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/[⁄÷]/g, "/")
    .replace(/\s+/g, " ")
    .replace(/^ ?[=≈~약]? ?|\.? ?$/g, "")
    .replace(/^([+-]) /, "$1")
    .replace(/(\d+) ?분의 ?(\d+)/, "$2/$1")
    .replace(/(per ?cent|퍼센트)$/, "%");
}

function readNumber(text: string): Entry | null {
  const scientific = text.replace(/ ?[x×*] ?10\^/, "e");
  const [, number, sign, unit] = /^(.*?) ?(%?) ?(\p{L}[\p{L} ]*|)$/u.exec(scientific)!;
  const reading = readFraction(number);
  if (!reading || /\d(pi|e| ?π)( |$)/.test(text)) return null;
  if (!Number.isFinite(reading.value + reading.rounding)) throw new Unreadable("undefined");
  const scale = sign ? 100 : 1;
  return {
    value: reading.value / scale,
    rounding: reading.rounding / scale,
    digits: reading.digits,
    percent: Boolean(sign),
    ambiguous: /^[+-]?[1-9]\d{0,2},\d{3}$/.test(number),
    unit,
    expression: false,
  };
}

function readExpression(text: string): Entry {
  const plain = text.replace(/(\d),(?=\d)/g, "$1");
  const { value, rest: unit } = evaluate(plain);
  if (!/^[\p{L} ]*$/u.test(unit)) throw new Unreadable("syntax");
  const percent = text.includes("%");
  return { value, ...EXACT, percent, ambiguous: plain !== text, unit, expression: true };
}

/** Throws `Unreadable`. */
export function readEntry(typed: string): Entry {
  if (typed.length > LONGEST) throw new Unreadable("length");
  const text = tidy(withCarets(typed));
  if (text.includes("=")) throw new Unreadable("equation");
  return readNumber(text) ?? readExpression(text);
}
