// Judge an entry against the answer to a problem and its known slips.
import { type Entry, readEntry } from "./entry.ts";
import { type Reason, Unreadable } from "./expression.ts";

export interface Problem {
  /** Of `answer`, and of each slip by its name. */
  values: Record<string, number>;
  question?: string;
  /** How many decimal places the question asks for. */
  decimals?: number;
}

export type Verdict =
  | { kind: "right" | "wrong" | "close" | "percent" | "comma" }
  | { kind: "unclear"; reason: Reason }
  | { kind: "more-digits" | "more-decimals" | "unrounded" }
  | { kind: "unit"; unit: string }
  | { kind: "slip"; slip: string };

const UNIT = /^(bit|nat|digit|coefficient|term|비트|내트|개|자리)s?$/;
/** An answer of so few significant digits is not to be rounded. The page shows as many. */
const SHORT = 4;

/** A unit counts only if the question uses it: 1.5 nats is no answer in bits. */
function isAskedFor(unit: string, question: string): boolean {
  const singular = UNIT.exec(unit)?.[1];
  return Boolean(singular) && new RegExp(`(^|[^a-z])${singular}`).test(question);
}

function isSame(a: number, b: number, within = 0): boolean {
  return Math.abs(a - b) <= within + 1e-10 * Math.abs(b) + 1e-14;
}

function judgeEntry(entry: Entry, { values, question = "", decimals }: Problem): Verdict {
  if (entry.unit && !isAskedFor(entry.unit, question)) return { kind: "unit", unit: entry.unit };
  if (entry.ambiguous) return { kind: "comma" };

  const { answer, ...slips } = values;
  const equals = (value: number) => isSame(entry.value, value);
  const roundsTo = (value: number) => isSame(entry.value, value, entry.rounding);
  const slipThat = (test: (value: number) => boolean) =>
    Object.keys(slips).find((name) => test(slips[name]));

  if (equals(answer)) return { kind: "right" };
  const slip = slipThat(equals) ?? slipThat(roundsTo);
  if (slip && equals(slips[slip])) return { kind: "slip", slip };

  // Whoever types a whole number means that number, and has rounded nothing.
  const rounded = entry.rounding < 0.5;
  if (rounded && roundsTo(answer)) {
    if (decimals && entry.rounding > 10 ** -decimals) return { kind: "more-decimals" };
    if (!decimals && isSame(Number(answer.toPrecision(SHORT)), answer)) {
      return { kind: "unrounded" };
    }
    return { kind: slip || entry.digits < 2 ? "more-digits" : "right" };
  }
  if (slip && rounded && entry.digits >= 2) return { kind: "slip", slip };
  if (Math.abs(answer) < 1 && entry.digits >= 2 && roundsTo(100 * answer) && !entry.percent) {
    return { kind: "percent" };
  }
  return { kind: isSame(entry.value, answer, 0.02 * Math.abs(answer)) ? "close" : "wrong" };
}

/** The verdict, with the value that an expression was read as. */
export function judge(typed: string, problem: Problem): Verdict & { read?: number } {
  try {
    const entry = readEntry(typed), verdict = judgeEntry(entry, problem);
    const isRead = entry.expression && verdict.kind !== "unit" && verdict.kind !== "comma";
    return isRead ? { ...verdict, read: entry.value } : verdict;
  } catch (error) {
    if (error instanceof Unreadable) return { kind: "unclear", reason: error.reason };
    throw error;
  }
}
