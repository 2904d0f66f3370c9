// Read a number as people type it, and judge it against an answer and its known slips.

export type Verdict =
  | { kind: "right" | "wrong" | "close" | "more-digits" | "percent" | "comma" | "unclear" }
  | { kind: "slip"; slip: string };

interface Entry {
  value: number;
  /** How far a number may lie from the value and still round to it. */
  rounding: number;
  digits: number;
}

const LONGEST = 60;
const DECIMAL = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;

function readDecimal(text: string): Entry | null {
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

function readEntry(text: string): Entry | null {
  const scale = text.endsWith("%") ? 100 : 1;
  const parts = text.replace(/ ?%$/, "").split(/ ?\/ ?/).map(readDecimal);
  const [top, bottom] = parts;
  if (!top || parts.length > 2 || bottom === null) return null;
  const entry = bottom ? { value: top.value / bottom.value, rounding: 0, digits: Infinity } : top;
  if (!Number.isFinite(entry.value + entry.rounding)) return null;
  return { ...entry, value: entry.value / scale, rounding: entry.rounding / scale };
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
    .replace(/ ?[x×*] ?10\^/, "e");
}

export function judge(typed: string, values: Record<string, number>): Verdict {
  const text = typed.length > LONGEST ? "" : tidy(typed);
  const entry = readEntry(text);
  if (!entry) return { kind: "unclear" };
  // 1,609 is a thousand and more to some readers, and less than two to others.
  if (/^[+-]?[1-9]\d{0,2},\d{3}%?$/.test(text)) return { kind: "comma" };

  const { answer, ...slips } = values;
  const miss = (value: number) => Math.abs(entry.value - value) - 1e-10 * Math.abs(value);
  const equals = (value: number) => miss(value) <= 1e-14;
  const roundsTo = (value: number) => miss(value) <= entry.rounding;
  const slipThat = (test: (value: number) => boolean) =>
    Object.keys(slips).find((name) => test(slips[name]));

  if (equals(answer)) return { kind: "right" };
  const slip = slipThat(equals) ?? slipThat(roundsTo);
  if (slip && equals(slips[slip])) return { kind: "slip", slip };
  if (roundsTo(answer)) return { kind: slip || entry.digits < 2 ? "more-digits" : "right" };
  if (slip && entry.digits >= 2) return { kind: "slip", slip };
  if (Math.abs(answer) < 1 && entry.digits >= 2 && roundsTo(100 * answer) && !text.endsWith("%")) {
    return { kind: "percent" };
  }
  return { kind: miss(answer) < 0.02 * Math.abs(answer) ? "close" : "wrong" };
}
