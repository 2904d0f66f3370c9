// Read a number as people type it.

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
}

type Reading = Pick<Entry, "value" | "rounding" | "digits">;

const LONGEST = 60;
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
  return bottom ? { value: top.value / bottom.value, rounding: 0, digits: Infinity } : top;
}

function tidy(typed: string): string {
  return typed
    .replace(/[⁰¹²³⁴-⁹]/g, "^") // normalising would read 2³ as 23
    .replace(/(\d)([¼-¾⅐-⅞])/, "$1 $2") // and 1½ as 11/2
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/[⁄÷]/g, "/")
    .replace(/\s+/g, " ")
    .replace(/^ ?[=≈~약]? ?|\.? ?$/g, "")
    .replace(/^([+-]) /, "$1")
    .replace(/ ?[x×*] ?10\^/, "e")
    .replace(/(\d+) ?분의 ?(\d+)/, "$2/$1")
    .replace(/(per ?cent|퍼센트)$/, "%");
}

export function readEntry(typed: string): Entry | null {
  if (typed.length > LONGEST) return null;
  const [, number, sign, unit] = /^(.*?) ?(%?) ?(\p{L}[\p{L} ]*|)$/u.exec(tidy(typed))!;
  const reading = readFraction(number);
  if (!reading || !Number.isFinite(reading.value + reading.rounding)) return null;
  const scale = sign ? 100 : 1;
  return {
    value: reading.value / scale,
    rounding: reading.rounding / scale,
    digits: reading.digits,
    percent: Boolean(sign),
    ambiguous: /^[+-]?[1-9]\d{0,2},\d{3}$/.test(number),
    unit,
  };
}
