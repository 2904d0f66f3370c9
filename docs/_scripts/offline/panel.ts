// The buttons that save the book. Only the pages that have them load this script.
import { fetchText } from "../reading/fetch_text.ts";
import { say } from "../say.ts";
import { script, send } from "./connection.ts";
import type { Command, Failure, Status } from "./messages.ts";

/** Asking also keeps the browser from stopping the worker. */
const ASK_EVERY = 400;
const FAILURES: Record<Failure, [string, string]> = {
  network: [
    "The connection was lost. What has arrived is kept, and saving goes on when you are online again.",
    "연결이 끊겼다. 받은 내용은 그대로 있으며, 다시 연결되면 이어서 저장한다.",
  ],
  quota: [
    "The browser has no room left for the book. Free some space on this device and try again.",
    "브라우저의 저장 공간이 모자란다. 기기의 공간을 비운 뒤 다시 시도하자.",
  ],
  mismatch: [
    "The site's files do not match its list of them. It may be changing to a new edition: try again in ten minutes.",
    "사이트의 파일이 파일 목록과 맞지 않는다. 새 판으로 바뀌는 중일 수 있으니 10분 뒤에 다시 시도하자.",
  ],
};

const language = document.documentElement.lang;
const panel = document.querySelector<HTMLElement>(".offline")!;
const words = panel.querySelector("[role=status]")!;
const bar = panel.querySelector("progress")!;
const python = panel.querySelector("input")!;
const button = (action: string) => panel.querySelector<HTMLElement>(`[data-action=${action}]`)!;
let timer: ReturnType<typeof setTimeout> | undefined;

function whyUnavailable(): string {
  if (!script) {
    return say(
      "Saving is off under mkdocs serve, so that you always see your latest edit.",
      "mkdocs serve에서는 고친 내용이 바로 보이도록 저장 기능을 끈다.",
    );
  }
  return isSecureContext
    ? say(
      "The book cannot be saved here: the browser did not start a service worker. Private windows and browsers inside apps often allow none.",
      "브라우저가 서비스 워커를 실행하지 않아 저장할 수 없다. 사생활 보호 창이나 앱 안의 브라우저라면 일반 창에서 열어 보자.",
    )
    : say(
      "The book cannot be saved here: browsers allow it only at an https address.",
      "브라우저는 https 주소에서만 저장을 허용하므로 이 주소에서는 저장할 수 없다.",
    );
}

async function describeSaved({ saved, current }: Status): Promise<string> {
  const names = { ko: say("Korean", "한국어판"), en: say("English", "영어판") };
  const languages = Object.entries(names).filter(([code]) => saved.includes(code));
  if (!languages.length) {
    return say("The whole book is not saved yet.", "아직 책 전체를 저장하지 않았다.");
  }
  const list = languages.map(([, name]) => name).join(say(" and ", ", "));
  return [
    saved.includes("python")
      ? say(`Saved: the book in ${list}, with Python.`, `저장됨: ${list}, 파이썬.`)
      : say(`Saved: the book in ${list}, without Python.`, `저장됨: ${list}(파이썬 제외).`),
    current ? "" : say("A newer edition is not saved yet.", "새 판은 아직 저장되지 않았다."),
    await navigator.storage.persisted() ? "" : say(
      "The browser may delete it when space runs low.",
      "저장 공간이 부족해지면 브라우저가 지울 수 있다.",
    ),
  ].filter(Boolean).join(" ");
}

let last: Status | undefined;

function showButtons(): void {
  const { saved, wanted, begun, progress, current } = last!;
  const busy = progress !== undefined, pending = wanted.length > saved.length;
  const whole = saved.includes(language) && (!python.checked || saved.includes("python"));
  const hadFocus = panel.contains(document.activeElement);
  button("save").hidden = busy || (whole && current && !pending);
  button("cancel").hidden = !busy && !pending;
  button("remove").hidden = busy || !begun.includes(language);
  python.disabled = busy || saved.includes("python");
  if (hadFocus && document.activeElement!.matches("[hidden], body")) {
    panel.querySelector<HTMLElement>("button:not([hidden])")?.focus();
  }
}

async function show(status: Status): Promise<void> {
  const { saved, wanted, progress, failure } = status;
  const pending = wanted.length > saved.length;
  const busy = progress !== undefined && wanted.length > 0;
  // A check for a new edition that finds no network is nothing to report.
  const fault = failure && (pending || !status.current) ? failure : undefined;
  const text = busy
    ? say("Saving… You can go on reading.", "저장하는 중… 다른 페이지를 읽어도 된다.")
    : `${await describeSaved(status)} ${fault ? say(...FAILURES[fault]) : ""}`.trim();
  if (words.textContent !== text) words.textContent = text;
  panel.dataset.state = busy ? "saving" : fault ?? (saved.includes(language) ? "saved" : "unsaved");
  bar.hidden = !busy;
  bar.value = progress ?? 0;
  python.checked ||= wanted.includes("python");
  last = { ...status, progress: busy ? progress : undefined };
  showButtons();
  clearTimeout(timer);
  if (!busy && !pending && status.current) return;
  // A worker that was stopped in the middle of a save has forgotten why.
  const next: Command = pending && !busy && !failure ? { kind: "update" } : { kind: "status" };
  timer = setTimeout(ask, busy ? ASK_EVERY : 5 * ASK_EVERY, next);
}

async function ask(command: Command): Promise<void> {
  try {
    if (!script) throw new Error("no worker");
    await show(await send(command));
  } catch {
    words.textContent = whyUnavailable();
    panel.dataset.state = "unavailable";
    for (const control of panel.querySelectorAll("button, input")) {
      control.toggleAttribute("disabled", true);
    }
  }
}

async function showSizes(): Promise<void> {
  const sizes = JSON.parse(
    await fetchText(new URL("offline/sizes.json", script!).href),
  );
  for (const place of panel.querySelectorAll<HTMLElement>("[data-size]")) {
    const [download, stored] = sizes[place.dataset.size!].map((n: number) => (n / 1e6).toFixed(1));
    place.textContent = say(
      `${download} MB to download, ${stored} MB on this device`,
      `내려받기 ${download} MB, 저장 공간 ${stored} MB`,
    );
  }
}

button("save").addEventListener("click", () => {
  navigator.storage.persist();
  ask({ kind: "save", language, python: python.checked });
});
button("cancel").addEventListener("click", () => {
  python.checked = false;
  ask({ kind: "cancel" });
});
button("remove").addEventListener("click", () => {
  python.checked = false;
  ask({ kind: "remove", language });
});
python.addEventListener("change", () => last && showButtons());
// Without a network the sizes are of no use.
if (script) showSizes().catch(() => {});
// Another tab may have saved or removed the book meanwhile.
for (const event of ["pageshow", "focus"]) addEventListener(event, () => ask({ kind: "status" }));
